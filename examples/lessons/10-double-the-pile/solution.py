def double():
    if maze.shells_here() == 0:
        return
    maze.take_shell()
    double()
    maze.put_shell()
    maze.put_shell()


maze.move_right()
double()
