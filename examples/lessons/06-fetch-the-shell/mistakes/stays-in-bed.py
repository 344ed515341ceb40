# expect: should have 1 shell
# score: 0
maze.turn_left()
maze.turn_right()
