# expect: wall
# score: 0
for _ in range(4):
    maze.forward()
