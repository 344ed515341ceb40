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
