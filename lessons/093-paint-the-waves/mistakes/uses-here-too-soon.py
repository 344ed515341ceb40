# expect: Give it a value before this line runs
from squares import STEPS, is_open
from waves import color_of, paint_waves

queue = [{"row": maze.get_row(), "column": maze.get_column(), "moves": 0}]
waves = {(maze.get_row(), maze.get_column()): 0}
while len(queue) > 0:
    maze.mark(here["row"], here["column"], color_of(here["moves"]))
    here = queue.pop(0)
    for step in STEPS:
        row = here["row"] + step.rows
        column = here["column"] + step.columns
        if is_open(maze.square_at(row, column)) and (row, column) not in waves:
            waves[(row, column)] = here["moves"] + 1
            queue.append({"row": row, "column": column, "moves": here["moves"] + 1})
paint_waves(waves)
