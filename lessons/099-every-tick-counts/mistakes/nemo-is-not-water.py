# expect: with Dory still 1 move away
while not maze.is_done():
    if maze.look("right") != "water":
        maze.move_down()
    else:
        maze.move_right()
