# expect: row 1, column 0
for i in range(maze.get_width() - 1):
    maze.move_right()
    if maze.take_shell():
        maze.paint("seagreen")
while maze.shells_in_bag() > 0:
    maze.put_shell()
