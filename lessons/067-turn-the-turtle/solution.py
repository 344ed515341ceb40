from pond import paint_flipped, swim_to

photo = []
for row in range(maze.get_height()):
    colors = []
    for column in range(maze.get_width()):
        swim_to(row, column)
        colors.append(maze.color_here())
    photo.append(colors)
paint_flipped(photo)
