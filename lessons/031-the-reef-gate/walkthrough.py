def dip():
    maze.move_down()
    maze.paint("blue")
    maze.move_up()


dip()  # first call
maze.move_right()
maze.move_right()
dip()  # second call
