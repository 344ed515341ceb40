while not maze.is_done():
    maze.move_right()
    maze.move_down()
