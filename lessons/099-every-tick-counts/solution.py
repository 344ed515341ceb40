while not maze.is_done():
    if maze.look("right") == "wall":
        maze.move_down()
    else:
        maze.move_right()
