from squares import STEPS, is_open

visits = {}

while not maze.is_done():
    row = maze.get_row()
    column = maze.get_column()
    here = (row, column)
    visits[here] = visits.get(here, 0) + 1
    maze.mark(row, column)

    fewest = float("inf")
    best_way = ""
    for step in STEPS:
        count = visits.get((row + step.rows, column + step.columns), 0)
        if is_open(maze.look(step.way)) and count < fewest:
            fewest = count
            best_way = step.way
    maze.move(best_way)
