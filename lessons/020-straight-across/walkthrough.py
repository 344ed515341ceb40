depth = maze.get_row()
for i in range(depth):
    maze.move_up()
print("At the top")
