def swim(way, squares):
    for square in range(squares):
        maze.move(way)


# Starts and ends at the top left of the fan.
def fan(size):
    if size == 1:
        maze.paint("purple")
        return
    half = size // 2
    fan(half)
    swim("down", half)
    fan(half)
    swim("right", half)
    fan(half)
    swim("left", half)
    swim("up", half)


fan(maze.get_width())
