from collections import deque

from squares import STEPS, is_open

# A plan is a row, a column, and the moves that lead there from Dory.
start = (maze.get_row(), maze.get_column(), [])
queue = deque([start])

# Search until you take a plan that ends on Nemo. Then swim its route.
