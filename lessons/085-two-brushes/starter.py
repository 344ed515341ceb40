from brush import Brush

for column in range(maze.get_width()):
    # Paint the top square.
    maze.move_down()
    # Paint the bottom square.
    maze.move_up()
    maze.move_right()
