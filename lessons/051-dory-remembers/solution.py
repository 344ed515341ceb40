colors = []
while maze.color_here() != "":
    colors.append(maze.color_here())
    maze.move_right()

for color in colors:
    maze.move_right()
    maze.paint(color)
