# expect: is gold, but it should have no paint
def dive():
    if maze.take_shell():
        return
    maze.move_down()
    dive()
    maze.move_up()
    maze.paint("gold")


dive()
