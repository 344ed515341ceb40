while True:
    if maze.shells_here() == 1:
        maze.take_shell()
        maze.paint("seagreen")
    if not maze.move_right():
        break
count = maze.shells_in_bag()
for i in range(count):
    maze.put_shell()
