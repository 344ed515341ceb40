from squares import STEPS, is_open
from waves import color_of, paint_waves

queue = [{"row": maze.get_row(), "column": maze.get_column(), "moves": 0}]
waves = {(maze.get_row(), maze.get_column()): 0}
# The shuffled lines go here.
paint_waves(waves)
