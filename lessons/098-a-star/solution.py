import heapq

from squares import STEPS, is_open


def distance_to_nemo(row, column):
    return abs(maze.get_nemo_row() - row) + abs(maze.get_nemo_column() - column)


# A plan's second part is the length of its route. So in a tie the shortest route goes first,
# which inspects as much as any A* can.
queue = [(0, 0, maze.get_row(), maze.get_column(), [])]
seen = set()

while queue:
    _, _, row, column, route = heapq.heappop(queue)
    if (row, column) in seen:
        continue
    seen.add((row, column))
    maze.mark(row, column)
    if maze.square_at(row, column) == "nemo":
        for way in route:
            maze.move(way)
        break
    for step in STEPS:
        next_row = row + step.rows
        next_column = column + step.columns
        if is_open(maze.square_at(next_row, next_column)):
            longer = route + [step.way]
            score = len(longer) + distance_to_nemo(next_row, next_column)
            heapq.heappush(queue, (score, len(longer), next_row, next_column, longer))
