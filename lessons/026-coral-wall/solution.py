for side in range(4):
    for step in range(3):
        maze.paint("coral")
        maze.forward()
    maze.put_shell()
    maze.turn_right()
