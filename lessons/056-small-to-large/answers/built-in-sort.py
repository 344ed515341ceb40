piles = []
while maze.move_right():
    piles.append(maze.shells_here())
    while maze.take_shell():
        pass

for pile in sorted(piles, reverse=True):
    for shell in range(pile):
        maze.put_shell()
    maze.move_left()
