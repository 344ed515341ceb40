shells = maze.shells_here()
# Choose one move.
