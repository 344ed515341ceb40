from squares import STEPS, is_open

queue = [{"row": maze.get_row(), "column": maze.get_column(), "moves": 0}]
seen = set()
seen.add((maze.get_row(), maze.get_column()))

pearls = 0
while len(queue) > 0:
    here = queue.pop(0)
    maze.mark(here["row"], here["column"])
    if maze.square_at(here["row"], here["column"]) == "pearl":
        pearls += 1
    if here["moves"] < maze.shells_in_bag():
        for step in STEPS:
            row = here["row"] + step.rows
            column = here["column"] + step.columns
            if is_open(maze.square_at(row, column)) and (row, column) not in seen:
                seen.add((row, column))
                queue.append({"row": row, "column": column, "moves": here["moves"] + 1})
print(f"Pearls: {pearls}")
