def swim_to(row, column):
    """Takes Dory to any square of a pond that has no walls."""
    while maze.get_row() < row:
        maze.move("down")
    while maze.get_row() > row:
        maze.move("up")
    while maze.get_column() < column:
        maze.move("right")
    while maze.get_column() > column:
        maze.move("left")


def paint_flipped(photo):
    """Paints the photo with its top row at the bottom."""
    row = maze.get_height()
    for colors in photo:
        row -= 1
        for column in range(maze.get_width()):
            swim_to(max(row, 0), column)
            maze.paint(colors[column])
