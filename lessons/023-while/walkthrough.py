depth = 0
while maze.look("down") == "water":
    maze.move_down()
    depth = depth + 1
print(f"Depth: {depth}")
