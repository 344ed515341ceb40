# expect: shell
while maze.look("down") == "water":
    maze.move("down")
while maze.shells_here() > 1:
    maze.take_shell()
while maze.get_row() > 0:
    maze.move("up")
