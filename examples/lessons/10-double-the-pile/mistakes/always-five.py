# expect: has 5 shells, but it should have no shells
# score: 0
maze.move_right()
maze.put_shell()
maze.put_shell()
maze.put_shell()
maze.put_shell()
maze.put_shell()
