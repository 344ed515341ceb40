while not maze.is_done():
    way_was_free = maze.move_right()
    if not way_was_free:
        maze.move_up()
        maze.move_right()
