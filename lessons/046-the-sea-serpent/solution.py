while maze.move_right():
    depth = int(input("Depth? "))
    while maze.get_row() < depth:
        maze.move_down()
    while maze.get_row() > depth:
        maze.move_up()
    maze.paint("orange")
