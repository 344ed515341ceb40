# expect: IndexError
from routes import find_route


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


while not maze.is_done():
    route = find_route(has_pearl, is_safe)
    maze.move(route[0])
