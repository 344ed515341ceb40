# Keep the answer of this move, and use it to choose what happens next.
maze.move_right()
