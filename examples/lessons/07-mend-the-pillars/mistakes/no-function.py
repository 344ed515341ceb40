# expect: This lesson asks for a function
# score: 70
while True:
    while True:
        if maze.shells_here() == 0:
            maze.put_shell()
        if not maze.move_up():
            break
    while maze.look("down") == "water":
        maze.move_down()
    if maze.look("right") != "water":
        break
    for _ in range(3):
        maze.move_right()
