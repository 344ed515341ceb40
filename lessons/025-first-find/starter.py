for i in range(maze.get_width()):
    # Stop here if there are shells.
    maze.paint("aqua")
    maze.move_right()
