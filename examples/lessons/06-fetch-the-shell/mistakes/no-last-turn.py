# expect: Dory ended facing up, but she should face right
# score: 80
maze.forward()
maze.forward()
maze.turn_right()
maze.forward()
maze.turn_left()
maze.forward()
maze.forward()
maze.take_shell()
maze.turn_left()
maze.turn_left()
for _ in range(4):
    maze.forward()
maze.turn_right()
maze.forward()
maze.put_shell()
