# expect: edge
while not maze.is_done():
    if maze.look_ahead() in ("wall", "edge"):
        maze.turn_right()
    maze.paint("orange")
    maze.forward()
