# expect: must be indented
moves_needed = maze.get_width() - 1
for i in range(moves_needed):
maze.move_right()
