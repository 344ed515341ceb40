from squares import STEPS, is_open

queue = [{"row": maze.get_row(), "column": maze.get_column(), "moves": 0}]
seen = set()
seen.add((maze.get_row(), maze.get_column()))

# Search, count the pearls, and print the count.
