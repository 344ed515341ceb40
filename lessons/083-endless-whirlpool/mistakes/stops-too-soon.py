# expect: is not painted, but it should be teal
def spiral(length):
    if length <= 1:
        return
    for side in range(2):
        for square in range(length):
            maze.paint("teal")
            maze.forward()
        maze.turn_right()
    spiral(length - 2)


spiral(maze.get_width() - 1)
