# expect: row 0, column 1
while maze.look("down") == "water":
    maze.move("down")
while maze.shells_here() > 0:
    maze.take_shell()
while maze.get_row() > 1:
    maze.move("up")
