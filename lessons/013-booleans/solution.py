moved = maze.move_right()
if moved:
    print("Clear")
    maze.move_up()
else:
    print("Blocked")
    maze.move_up()
    maze.move_right()
