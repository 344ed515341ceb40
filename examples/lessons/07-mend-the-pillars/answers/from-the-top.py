def fill_downwards():
    while maze.look("up") == "water":
        maze.move_up()
    while True:
        if not maze.shells_here():
            maze.put_shell()
        if not maze.move_down():
            return


fill_downwards()
column = 0
while maze.move_right():
    column += 1
    if column % 3 == 0:
        fill_downwards()
