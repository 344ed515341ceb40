# Visit the piles, paint them and count them.
maze.forward()
