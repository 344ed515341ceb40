# expect: but the shortest way takes
from collections import deque

from squares import STEPS, is_open

# A plan is a row, a column, and the moves that lead there from Dory.
start = (maze.get_row(), maze.get_column(), [])
queue = deque([start])
seen = {(maze.get_row(), maze.get_column())}

while queue:
    row, column, route = queue.pop()
    maze.mark(row, column)
    if maze.square_at(row, column) == "nemo":
        for way in route:
            maze.move(way)
        break
    for step in STEPS:
        next_row = row + step.rows
        next_column = column + step.columns
        if is_open(maze.square_at(next_row, next_column)) and (next_row, next_column) not in seen:
            seen.add((next_row, next_column))
            queue.append((next_row, next_column, route + [step.way]))
