COLORS = ["red", "orange", "gold", "white", "skyblue", "blue"]


def distance_to_nemo(row, column):
    rows = maze.get_nemo_row() - row
    columns = maze.get_nemo_column() - column
    return abs(rows) + abs(columns)


for row in range(maze.get_height()):
    for column in range(maze.get_width()):
        distance = distance_to_nemo(row, column)
        maze.paint(COLORS[distance % len(COLORS)])
        maze.move("right")
    for column in range(maze.get_width() - 1):
        maze.move("left")
    maze.move("down")
