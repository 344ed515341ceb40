route = ["right", "down", "right"]
for way in route:
    maze.move(way)
    maze.paint("gold")
