while not maze.is_done():
    if not maze.move_right():
        maze.move_down()
