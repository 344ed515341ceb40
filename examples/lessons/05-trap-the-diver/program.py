while not maze.is_done():
    if not maze.move_down() and not maze.move_right():
        break
