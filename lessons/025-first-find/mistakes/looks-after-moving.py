# expect: gold
for i in range(maze.get_width()):
    maze.paint("aqua")
    maze.move_right()
    if maze.shells_here() > 0:
        maze.paint("gold")
        break
