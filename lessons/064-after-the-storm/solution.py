totals = {}
homes = {}

while maze.move_right():
    color = maze.color_here()
    homes[color] = homes.get(color, maze.get_column())
    while maze.take_shell():
        totals[color] = totals.get(color, 0) + 1

while maze.get_column() > 0:
    color = maze.color_here()
    if homes[color] == maze.get_column():
        for i in range(totals.get(color, 0)):
            maze.put_shell()
    maze.move_left()
