for way, side in [("down", "left"), ("right", "down"), ("up", "right"), ("left", "up")]:
    while maze.move(way):
        maze.build_wall(side)
