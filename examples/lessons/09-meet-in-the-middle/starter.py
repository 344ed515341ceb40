# Find the middle first.
maze.put_shell()
