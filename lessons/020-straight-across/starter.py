# One move is not enough. Repeat it with a for loop.
maze.move_right()
