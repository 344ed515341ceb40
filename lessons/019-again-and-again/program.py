for i in range(3):
    maze.move_right()
    maze.move_right()
    maze.move_up()
    maze.paint("gold")
maze.move_left()
