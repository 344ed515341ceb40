for _ in range(maze.get_width() - 1):
    if maze.look("right") not in ("water", "nemo"):
        maze.move_up()
    maze.move_right()
