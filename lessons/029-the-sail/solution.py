for row in range(maze.get_height()):
    for step in range(row):
        maze.paint("orange")
        maze.move("right")
    maze.paint("red")
    for step in range(row):
        maze.move("left")
    maze.move("down")
