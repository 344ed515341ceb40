ways = ["up", "right", "left", "down"]
last = len(ways) - 1

maze.move(ways[1])
maze.move(ways[1])
maze.move(ways[last])

ways[0] = "right"
maze.move(ways[0])
maze.paint("gold")
