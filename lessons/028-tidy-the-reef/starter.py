# Collect the shells. Then empty the bag into the box.
maze.move_right()
