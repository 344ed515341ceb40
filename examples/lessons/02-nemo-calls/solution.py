while maze.get_row() < maze.get_nemo_row():
    maze.move_down()
while maze.get_column() < maze.get_nemo_column():
    maze.move_right()
