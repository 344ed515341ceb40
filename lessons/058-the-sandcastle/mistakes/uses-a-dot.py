# expect: There is no “.way” in a dictionary
from plans import castle

plan = castle(maze.get_width())
for line in plan:
    for i in range(line["squares"]):
        maze.move(line.way)
        maze.paint(line["color"])
