def is_big(shells):
    return shells > 3


def is_empty(shells):
    return shells == 0


def swim_until(way, should_stop):
    while not should_stop(maze.shells_here()):
        maze.move(way)


swim_until("right", is_big)
swim_until("down", is_empty)
swim_until("left", is_big)
