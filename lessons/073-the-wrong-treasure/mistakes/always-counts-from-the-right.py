# expect: is gold, but it should have no paint
from pond import swim_to

ways = ["right", "left"]
most = 0
best_row = 0
best_column = 0

for row in range(maze.get_height()):
    for column in range(maze.get_width()):
        pile = maze.shells_here()
        if pile > most:
            most = pile
            best_row = row
            best_column = maze.get_width() - 1 - column
        if column < maze.get_width() - 1:
            maze.move(ways[row % 2])
    maze.move("down")

swim_to(best_row, best_column)
maze.paint("gold")
