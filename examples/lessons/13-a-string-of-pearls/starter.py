maze.move_right()
maze.move_up()
# Writing out every move would take too many statements.
