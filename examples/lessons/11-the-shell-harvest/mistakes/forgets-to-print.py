# expect: should have printed "Shells:
# score: 75
while True:
    while maze.shells_here() > 0:
        maze.take_shell()
    while maze.look("right") == "water":
        maze.move_right()
        while maze.shells_here() > 0:
            maze.take_shell()
    while maze.look("left") == "water":
        maze.move_left()
    if maze.look("down") != "water":
        break
    maze.move_down()
