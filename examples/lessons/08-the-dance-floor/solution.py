for row in range(maze.get_height()):
    for column in range(maze.get_width()):
        if (row + column) % 2 == 0:
            maze.paint("gold")
        maze.move_right()
    while maze.get_column() > 0:
        maze.move_left()
    maze.move_down()
