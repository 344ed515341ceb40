while maze.shells_here() == 0:
    maze.paint("aqua")
    if not maze.move_right():
        break
if maze.shells_here() > 0:
    maze.paint("gold")
