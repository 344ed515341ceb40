from routes import find_route
from squares import STEPS, is_open


def has_pearl(row, column):
    return maze.square_at(row, column) == "pearl"


def room_at(row, column):
    """The Manhattan distance from a square to the nearest hunter."""
    room = float("inf")
    for hunter in maze.get_hunters():
        room = min(room, abs(hunter.row - row) + abs(hunter.column - column))
    return room


def is_safe(row, column):
    return maze.are_hunters_fleeing() or room_at(row, column) >= 2


def way_out():
    """The open way that leaves Dory the most room."""
    best_way = "up"
    most_room = -1
    for step in STEPS:
        room = room_at(maze.get_row() + step.rows, maze.get_column() + step.columns)
        if is_open(maze.look(step.way)) and room > most_room:
            best_way = step.way
            most_room = room
    return best_way


while not maze.is_done():
    route = find_route(has_pearl, is_safe)
    if route:
        maze.move(route[0])
    else:
        maze.move(way_out())
