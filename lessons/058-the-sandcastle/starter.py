from plans import stairs

plan = stairs(maze.get_width())
for line in plan:
    print(line["way"], line["squares"], line["color"])
