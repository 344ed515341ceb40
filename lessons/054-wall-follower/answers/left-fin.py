ways = ["up", "right", "down", "left"]
facing = 0
while not maze.is_done():
    facing = (facing - 1) % len(ways)
    while not maze.move(ways[facing]):
        facing = (facing + 1) % len(ways)
