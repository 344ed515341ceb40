# expect: This lesson asks for recursion
from squares import STEPS, is_open

seen = set()
way_home = []
while not maze.is_done():
    row, column = maze.get_row(), maze.get_column()
    seen.add((row, column))
    for step in STEPS:
        if is_open(maze.look(step.way)) and (row + step.rows, column + step.columns) not in seen:
            maze.move(step.way)
            way_home.append(step.back)
            break
    else:
        maze.move(way_home.pop())
