maze.forward()
took = maze.take_shell()
if took:
    maze.forward()
    maze.put_shell()
    maze.paint("green")
else:
    maze.paint("red")
