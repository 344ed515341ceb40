# expect: is white, but it should be blue
colors = []
while maze.color_here() != "":
    colors = []
    colors.append(maze.color_here())
    maze.move_right()

for color in colors:
    maze.move_right()
    maze.paint(color)
