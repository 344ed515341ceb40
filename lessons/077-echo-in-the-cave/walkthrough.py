def dive(depth):
    if depth == 0:
        return
    maze.move_down()
    dive(depth - 1)
    maze.move_up()


dive(2)
