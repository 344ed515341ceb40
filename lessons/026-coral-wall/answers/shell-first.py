for side in range(4):
    maze.put_shell()
    for step in range(3):
        maze.forward()
        maze.paint("coral")
    maze.turn_right()
