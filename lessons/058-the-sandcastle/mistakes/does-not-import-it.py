# expect: There is nothing called “castle”
from plans import stairs

plan = castle(maze.get_width())
for line in plan:
    for i in range(line["squares"]):
        maze.move(line["way"])
        maze.paint(line["color"])
