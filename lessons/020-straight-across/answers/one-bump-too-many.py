for _ in range(maze.get_width()):
    maze.move("right")
