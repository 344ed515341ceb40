first = ["right"]
second = first
third = first + ["down"]
second.append("right")
third.append("down")

for way in first:
    maze.move(way)
for way in third:
    maze.move(way)
