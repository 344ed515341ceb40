# expect: are allowed here
from routes import find_route


def has_pearl(row, column):
    return maze.square_at(row, column) == "pearl"


home = (maze.get_row(), maze.get_column())
while not maze.is_done():
    for way in find_route(has_pearl):
        maze.move(way)
    for way in find_route(lambda row, column: (row, column) == home):
        maze.move(way)
