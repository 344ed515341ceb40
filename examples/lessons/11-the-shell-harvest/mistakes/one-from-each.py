# expect: but it should have printed "Shells:
# score: 0
while True:
    if maze.shells_here() > 0:
        maze.take_shell()
    while maze.look("right") == "water":
        maze.move_right()
        if maze.shells_here() > 0:
            maze.take_shell()
    while maze.look("left") == "water":
        maze.move_left()
    if maze.look("down") != "water":
        break
    maze.move_down()
print("Shells:", maze.shells_in_bag())
