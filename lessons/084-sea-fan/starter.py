def swim(way, squares):
    for square in range(squares):
        maze.move(way)


# Starts and ends at the top left of the fan.
def fan(size):
    # This is right for size 1 only.
    maze.paint("purple")


fan(maze.get_width())
