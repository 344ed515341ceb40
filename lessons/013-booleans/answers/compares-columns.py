start = maze.get_column()
maze.move_right()
blocked = maze.get_column() == start
maze.move_up()
if blocked:
    maze.move_right()
print("Blocked" if blocked else "Clear")
