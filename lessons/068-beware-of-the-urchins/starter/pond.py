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


def take_photo():
    """Returns a grid with the colour of every square. No paint is an empty text."""
    photo = []
    for row in range(maze.get_height()):
        photo.append([])
        for column in range(maze.get_width()):
            swim_to(row, column)
            photo[row].append(maze.color_here())
    return photo
