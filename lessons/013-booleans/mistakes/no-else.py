# expect: printed "Blocked", but it should print nothing more here
moved = maze.move_right()
if moved:
    print("Clear")
    maze.move_up()
print("Blocked")
maze.move_up()
maze.move_right()
