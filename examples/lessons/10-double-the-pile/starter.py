def double():
    # Double the pile that Dory is on.
    pass


maze.move_right()
double()
