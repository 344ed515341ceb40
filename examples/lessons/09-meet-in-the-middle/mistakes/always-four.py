# expect: The shell is not in the middle
for _ in range(4):
    if maze.look_ahead() == "water":
        maze.forward()
maze.put_shell()
