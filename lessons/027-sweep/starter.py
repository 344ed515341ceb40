# Sweep the lagoon, one row after another.
maze.move_right()
