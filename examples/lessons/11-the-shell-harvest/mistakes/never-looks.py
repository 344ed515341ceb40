# expect: shell
# score: 0
while True:
    maze.take_shell()
    while maze.look("right") == "water":
        maze.move_right()
        maze.take_shell()
    while maze.look("left") == "water":
        maze.move_left()
    if maze.look("down") != "water":
        break
    maze.move_down()
