# expect: gold
left = maze.shells_here()
maze.move("right")
middle = maze.shells_here()
maze.move("right")
right = maze.shells_here()
if left > middle and left > right:
    maze.move("left")
    maze.move("left")
elif middle > right:
    maze.move("left")
maze.paint("gold")
