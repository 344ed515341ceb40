way = "down"
total = 0
while True:
    while maze.shells_here() > 0:
        maze.take_shell()
        total += 1
    if maze.look(way) == "water":
        maze.move(way)
    elif maze.look("right") == "water":
        maze.move_right()
        way = "up" if way == "down" else "down"
    else:
        break
print("Shells:", total)
