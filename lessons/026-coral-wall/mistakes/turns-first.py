# expect: row
for side in range(4):
    maze.turn_right()
    for step in range(3):
        maze.paint("coral")
        maze.forward()
    maze.put_shell()
