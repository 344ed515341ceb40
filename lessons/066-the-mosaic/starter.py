from pictures import picture_for
from pond import swim_to

picture = picture_for(maze.get_width())

# This paints only one square.
swim_to(0, 0)
maze.paint(picture[0][0])
