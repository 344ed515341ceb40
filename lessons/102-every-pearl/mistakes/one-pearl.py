# expect: Dory did not collect
from routes import find_route


def has_pearl(row, column):
    return maze.square_at(row, column) == "pearl"


for way in find_route(has_pearl):
    maze.move(way)
