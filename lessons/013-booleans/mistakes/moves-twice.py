# expect: printed "Blocked", but it should have printed "Clear"
maze.move_right()
if maze.move_right():
    print("Clear")
    maze.move_up()
else:
    print("Blocked")
    maze.move_up()
    maze.move_right()
