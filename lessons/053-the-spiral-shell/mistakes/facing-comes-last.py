# expect: Give it a value before this line runs
ways = ["right", "down", "left", "up"]
colors = ["pink", "orange", "gold", "purple"]
while not maze.is_done():
    while maze.move(ways[facing]):
        maze.paint(colors[facing])
    facing = (facing + 1) % len(ways)
facing = 0
