# expect: green
maze.forward()
took = maze.take_shell()
if took:
    maze.forward()
    maze.put_shell()
    maze.paint("red")
else:
    maze.paint("green")
