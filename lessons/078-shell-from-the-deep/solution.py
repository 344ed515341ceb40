def dive():
    if maze.take_shell():
        return
    maze.move_down()
    dive()
    maze.paint("gold")
    maze.move_up()


dive()
