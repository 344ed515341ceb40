# expect: has 4 shells, but it should have 3 shells
level = 3

while maze.move_right():
    pile = maze.shells_here()
    extra = pile - level
    taken = 0

    while taken <= extra:
        maze.take_shell()
        taken += 1
        pile -= 1
        extra = pile - level

    while pile < level:
        maze.put_shell()
        pile += 1
