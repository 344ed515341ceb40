ways = ["right", "down", "left", "up"]
colors = ["pink", "orange", "gold", "purple"]
facing = 0
while not maze.is_done():
    while maze.move(ways[facing]):
        maze.paint(colors[facing])
    facing = (facing + 1) % len(ways)
