sank = maze.move_down()
if sank:
    maze.move_left()
else:
    maze.move_left()
    maze.move_down()
print("Hello!")
