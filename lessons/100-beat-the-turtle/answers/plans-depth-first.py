from squares import STEPS, is_open

seen = set()


def route_from(row, column):
    sight = maze.square_at(row, column)
    if sight == "nemo":
        return []
    if not is_open(sight) or (row, column) in seen:
        return None
    seen.add((row, column))
    for step in STEPS:
        rest = route_from(row + step.rows, column + step.columns)
        if rest is not None:
            return [step.way, *rest]
    return None


for way in route_from(maze.get_row(), maze.get_column()):
    maze.move(way)
