from routes import find_route


def has_pearl(row, column):
    return maze.square_at(row, column) == "pearl"


def is_safe(row, column):
    return True


# This ignores the hunters. Keep Dory away from them.
while not maze.is_done():
    for way in find_route(has_pearl, is_safe):
        maze.move(way)
