# expect: was given a list
colors = ["purple", "red", "orange", "gold", "teal", "navy"]

for color in colors:
    maze.paint(colors)
    while maze.move_right():
        maze.paint(color)
    while maze.get_column() > 0:
        maze.move_left()
    maze.move_down()
