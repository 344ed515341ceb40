while maze.look("down") == "water":
    maze.move("down")
if maze.shells_here() > 0:
    maze.take_shell()
while maze.get_row() > 1:
    maze.move("up")
