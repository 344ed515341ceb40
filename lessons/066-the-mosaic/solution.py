from pictures import picture_for
from pond import swim_to

picture = picture_for(maze.get_width())

for row in range(len(picture)):
    for column in range(len(picture[0])):
        swim_to(row, column)
        maze.paint(picture[row][column])
