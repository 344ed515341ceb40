# expect: “has_pearl” needs a value
from routes import find_route


def has_pearl(row, column):
    return maze.square_at(row, column) == "pearl"


while not maze.is_done():
    for way in find_route(has_pearl()):
        maze.move(way)
