def climb():
    maze.move_up()
    maze.move_right()
    maze.paint("gold")


climb()
climb()
maze.move_right()
climb()
