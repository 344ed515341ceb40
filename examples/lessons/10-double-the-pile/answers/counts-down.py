def put(count):
    if count > 0:
        maze.put_shell()
        put(count - 1)


maze.move_right()
put(maze.shells_here())
