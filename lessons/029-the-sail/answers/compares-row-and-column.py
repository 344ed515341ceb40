for row in range(maze.get_height()):
    for column in range(maze.get_width()):
        if column < row:
            maze.paint("orange")
        elif column == row:
            maze.paint("red")
        maze.move("right")
    while maze.get_column() > 0:
        maze.move("left")
    maze.move("down")
