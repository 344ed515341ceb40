import heapq
import random

from squares import STEPS, is_open

# Keeps the fewest moves to each square, and inspects Nemo's neighbours before it notices him.
nemo = maze.get_nemo_row(), maze.get_nemo_column()
plans = [(0, 0, (maze.get_row(), maze.get_column()), [])]
fewest = {}
while not maze.is_done():
    _, _, (row, column), route = heapq.heappop(plans)
    for way, rows, columns in STEPS:
        square = row + rows, column + columns
        moves = len(route) + 1
        if is_open(maze.square_at(*square)) and moves < fewest.get(square, float("inf")):
            fewest[square] = moves
            score = moves + abs(square[0] - nemo[0]) + abs(square[1] - nemo[1])
            heapq.heappush(plans, (score, random.random(), square, [*route, way]))
    if (row, column) == nemo:
        for way in route:
            maze.move(way)
