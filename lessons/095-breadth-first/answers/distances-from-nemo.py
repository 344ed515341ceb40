from squares import STEPS, is_open


def neighbours(row, column):
    for way, rows, columns in STEPS:
        if is_open(maze.square_at(row + rows, column + columns)):
            yield way, (row + rows, column + columns)


nemo = maze.get_nemo_row(), maze.get_nemo_column()
distances = {nemo: 0}
queue = [nemo]
while queue:
    square = queue.pop(0)
    for _, neighbour in neighbours(*square):
        if neighbour not in distances:
            distances[neighbour] = distances[square] + 1
            queue.append(neighbour)

while not maze.is_done():
    choices = dict(neighbours(maze.get_row(), maze.get_column()))
    maze.move(min(choices, key=lambda way: distances.get(choices[way], float("inf"))))
