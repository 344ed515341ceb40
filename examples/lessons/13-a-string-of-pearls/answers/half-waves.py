for half in range(6):
    maze.move_right()
    if half % 2 == 0:
        maze.move_up()
    else:
        maze.move_down()
    maze.move_right()
