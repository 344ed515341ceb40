# expect: should have printed "There you are!"
print("Nemo, where are you?")
maze.move_right()
maze.move_right()
maze.move_up()
