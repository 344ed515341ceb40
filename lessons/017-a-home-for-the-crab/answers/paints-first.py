maze.forward()
took = maze.take_shell()
if took:
    maze.forward()
    maze.paint("green")
    maze.put_shell()
else:
    maze.paint("red")
