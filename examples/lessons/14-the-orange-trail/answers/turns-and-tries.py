def is_blocked():
    return maze.look_ahead() in ("wall", "edge")


while not maze.is_done():
    maze.paint("#ffa500")
    if is_blocked():
        maze.turn_right()
    if is_blocked():
        maze.turn_right()
        maze.turn_right()
    maze.forward()
