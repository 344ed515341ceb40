# expect: but it should have no paint
from pond import paint_flipped, swim_to

photo = []
for row in range(maze.get_height()):
    colors = []
    for column in range(maze.get_width()):
        colors.append(maze.color_here())
        swim_to(row, column)
    photo.append(colors)
paint_flipped(photo)
