if maze.move_right():
    maze.move_up()
    maze.move_up()
maze.move_down()
if maze.move_right():
    maze.move_right()
maze.paint("gold")
