def is_open(sight):
    return sight in ("water", "nemo")


while not maze.is_done():
    if is_open(maze.look_left()):
        maze.turn_left()
    elif is_open(maze.look_right()):
        maze.turn_right()
    maze.paint("orange")
    maze.forward()
