# expect: Did you mean “maze.move_down()”
maze.move_right()
maze.moveDown()
maze.move_down()
maze.move_right()
maze.move_right()
maze.move_up()
maze.move_up()
maze.move_right()
