# expect: shell
for i in range(maze.get_width() - 1):
    if maze.take_shell():
        maze.paint("seagreen")
    maze.move_right()
if maze.shells_in_bag() > 0:
    maze.put_shell()
