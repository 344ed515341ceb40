def swim_to_row(row):
    while maze.get_row() > row:
        maze.move_up()
    while maze.get_row() < row:
        maze.move_down()


bottom = maze.get_height() - 1
if maze.get_row() + maze.get_nemo_row() <= bottom:
    swim_to_row(0)
else:
    swim_to_row(bottom)
while maze.look("right") != "edge":
    maze.move_right()
swim_to_row(maze.get_nemo_row())
