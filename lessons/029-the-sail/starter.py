# Paint the sail, one row after another.
maze.paint("red")
