seen = {}
for way in ["right", "left", "down", "right"]:
    key = (maze.get_row(), maze.get_column())
    if seen.get(key, False):
        maze.paint("purple")
    else:
        maze.paint("green")
    seen[key] = True
    maze.move(way)
