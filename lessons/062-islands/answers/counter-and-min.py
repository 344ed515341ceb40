from collections import Counter

from squares import STEPS, is_open

visits = Counter()
while not maze.is_done():
    row, column = maze.get_row(), maze.get_column()
    visits[row, column] += 1
    choices = [
        (visits[row + rows, column + columns], way)
        for way, rows, columns in STEPS
        if is_open(maze.look(way))
    ]
    _, way = min(choices)
    maze.move(way)
