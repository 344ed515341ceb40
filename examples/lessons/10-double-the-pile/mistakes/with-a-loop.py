# expect: to be solved without a loop
# score: 60
maze.move_right()
for _ in range(maze.shells_here()):
    maze.put_shell()
