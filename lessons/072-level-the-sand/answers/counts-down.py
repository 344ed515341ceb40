level = 3

while maze.move_right():
    pile = maze.shells_here()
    extra = pile - level

    while extra > 0:
        maze.take_shell()
        pile -= 1
        extra = pile - level

    while pile < level:
        maze.put_shell()
        pile += 1
