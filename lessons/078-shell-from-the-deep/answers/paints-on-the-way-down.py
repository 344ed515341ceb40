def dive():
    if maze.take_shell():
        return
    maze.move_down()
    maze.paint("gold")
    dive()
    maze.move_up()


dive()
