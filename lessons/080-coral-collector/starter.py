for column in range(maze.get_width()):
    color = maze.color_here()
    # Put a shell here if this colour is new.
    maze.move_right()
