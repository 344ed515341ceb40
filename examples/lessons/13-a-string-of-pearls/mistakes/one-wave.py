# expect: Dory did not collect
# score: 0
maze.move_right()
maze.move_up()
maze.move_right()
maze.move_right()
maze.move_down()
maze.move_right()
