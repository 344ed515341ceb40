maze.move_right()
if maze.shells_here() >= 4:
    maze.paint("gold")
maze.move_right()
if maze.shells_here() >= 4:
    maze.paint("gold")
maze.move_right()
if maze.shells_here() >= 4:
    maze.paint("gold")
