maze.move_right()
maze.move_right()
maze.move_right()
maze.move_down()
