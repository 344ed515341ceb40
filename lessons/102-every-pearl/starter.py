from routes import find_route


def is_goal(row, column):
    return column == 1


# This swims to the nearest square in column 1. Collect every pearl instead.
for way in find_route(is_goal):
    maze.move(way)
