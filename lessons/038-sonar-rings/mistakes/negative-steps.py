# expect: returned -1
def gap(a, b):
    if a > b:
        return b - a
    return b - a


def steps_between(row_a, column_a, row_b, column_b):
    return gap(row_a, row_b) + gap(column_a, column_b)


def ring_color(steps):
    if steps < 2:
        return "red"
    elif steps < 4:
        return "gold"
    return "blue"


if __name__ == "__main__":
    for row in range(maze.get_height()):
        for column in range(maze.get_width()):
            steps = steps_between(row, column, maze.get_nemo_row(), maze.get_nemo_column())
            maze.paint(ring_color(steps))
            maze.move_right()
        while maze.get_column() > 0:
            maze.move_left()
        maze.move_down()
