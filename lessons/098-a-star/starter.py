import heapq

from squares import STEPS, is_open

# A plan is a score, a row, a column, and the moves that lead there from Dory.
# The first plan has no rival, so its score does not matter.
start = (0, maze.get_row(), maze.get_column(), [])
queue = [start]

# Take the plan with the lowest score, until one ends on Nemo. Then swim its route.
