for i in range(maze.get_width()):
    if maze.shells_here() > 0:
        maze.paint("gold")
        break
    maze.paint("aqua")
    maze.move_right()
