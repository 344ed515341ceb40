maze.forward()
# Go on to the shell, and bring it home.
