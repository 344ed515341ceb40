from routes import find_route
from squares import STEPS, is_open


def has_pearl(row, column):
    return maze.square_at(row, column) == "pearl"


def distances(row, column):
    return [abs(hunter.row - row) + abs(hunter.column - column) for hunter in maze.get_hunters()]


def is_safe(row, column):
    return all(distance >= 2 for distance in distances(row, column))


def room_after(step):
    return min(distances(maze.get_row() + step.rows, maze.get_column() + step.columns))


while not maze.is_done():
    route = find_route(has_pearl, is_safe)
    open_steps = [step for step in STEPS if is_open(maze.look(step.way))]
    maze.move(route[0] if route else max(open_steps, key=room_after).way)
