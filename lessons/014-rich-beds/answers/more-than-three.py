maze.move_right()
if maze.shells_here() > 3:
    maze.paint("gold")
maze.move_right()
if maze.shells_here() > 3:
    maze.paint("gold")
maze.move_right()
if maze.shells_here() > 3:
    maze.paint("gold")
