# expect: Look at the capital letters
print("Nemo, where are you?")
maze.move_right()
maze.move_right()
maze.move_up()
print("there you are!")
