# expect: with Dory at row 0, column 3
maze.move_right()
maze.move_down()
maze.move_down()
maze.move_right()
maze.move_right()
maze.move_up()
maze.move_up()
