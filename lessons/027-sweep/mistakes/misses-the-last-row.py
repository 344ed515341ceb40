# expect: she had not found Nemo
for row in range(maze.get_height() - 1):
    for column in range(maze.get_width() - 1):
        maze.move_right()
    for column in range(maze.get_width() - 1):
        maze.move_left()
    maze.move_down()
