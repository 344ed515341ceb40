moves = 0
while maze.look_ahead() == "water":
    maze.forward()
    moves += 1
maze.turn_left()
maze.turn_left()
for _ in range(moves // 2):
    maze.forward()
maze.put_shell()
