start = maze.get_column()
while maze.look("right") != "nemo":
    maze.move_right()
maze.move_right()
print("Moves:", maze.get_column() - start)
