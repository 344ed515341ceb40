# expect: That was her last life
from routes import find_route

hunters = maze.get_hunters()


def has_pearl(row, column):
    return maze.square_at(row, column) == "pearl"


def is_safe(row, column):
    return all((hunter.row, hunter.column) != (row, column) for hunter in hunters)


while not maze.is_done():
    route = find_route(has_pearl, is_safe)
    if route:
        maze.move(route[0])
    else:
        maze.wait()
