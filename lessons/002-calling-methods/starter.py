maze.move_right()
# Write the next moves here, one on each line.
