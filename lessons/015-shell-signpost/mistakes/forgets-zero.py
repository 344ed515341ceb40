# expect: should have gone left
shells = maze.shells_here()
if shells == 1:
    maze.move("up")
elif shells == 2:
    maze.move("right")
elif shells == 3:
    maze.move("down")
elif shells > 3:
    maze.move("left")
