# expect: is not painted, but it should be orange
while not maze.is_done():
    if maze.look_left() in ("water", "nemo"):
        maze.turn_left()
    elif maze.look_right() in ("water", "nemo"):
        maze.turn_right()
    maze.forward()
