print("Nemo, where are you?)
maze.move_right()
maze.move_right()
maze.move_up()
# Print the second line here.
