level = 3

while maze.move_right():
    pile = maze.shells_here()
    extra = pile - level
    taken = 0

    while taken < extra:
        maze.take_shell()
        taken += 1
        pile -= 1

    while pile < level:
        maze.put_shell()
        pile += 1
