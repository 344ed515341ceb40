maze.move_right()
# Is this bed rich? Then go on to the other two.
