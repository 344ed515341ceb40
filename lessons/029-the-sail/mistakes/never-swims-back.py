# expect: orange
for row in range(maze.get_height()):
    for step in range(row):
        maze.paint("orange")
        maze.move("right")
    maze.paint("red")
    maze.move("down")
