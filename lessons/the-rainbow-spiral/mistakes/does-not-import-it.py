# expect: There is nothing called “spiral”
from plans import stairs

plan = spiral(maze.get_width())
for line in plan:
    for i in range(line["squares"]):
        maze.move(line["way"])
        maze.paint(line["color"])
