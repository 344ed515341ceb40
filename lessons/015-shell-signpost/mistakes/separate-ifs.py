# expect: should have stayed there
shells = maze.shells_here()
if shells == 1:
    maze.move("up")
if shells == 2:
    maze.move("right")
if shells == 3:
    maze.move("down")
else:
    maze.move("left")
