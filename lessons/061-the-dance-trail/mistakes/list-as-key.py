# expect: Use a tuple
from dances import dance

visits = {}

for way in dance(maze.get_width()):
    maze.move(way)
    key = [maze.get_row(), maze.get_column()]
    count = visits.get(key, 0) + 1
    visits[key] = count
    if count == 1:
        maze.paint("gold")
    elif count == 2:
        maze.paint("orange")
    else:
        maze.paint("red")
