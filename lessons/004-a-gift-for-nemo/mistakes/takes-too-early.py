# expect: shell
maze.take_shell()
maze.forward()
maze.turn_right()
maze.forward()
maze.forward()
maze.put_shell()
