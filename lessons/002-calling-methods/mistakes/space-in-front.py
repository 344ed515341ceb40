# expect: IndentationError
maze.move_right()
  maze.move_down()
maze.move_down()
maze.move_right()
maze.move_right()
maze.move_up()
maze.move_up()
maze.move_right()
