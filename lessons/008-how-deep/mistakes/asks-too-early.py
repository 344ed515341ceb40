# expect: printed "0", but it should have printed "3"
start = maze.get_row()
end = maze.get_row()
maze.move_down()
maze.move_down()
maze.move_down()
depth = end - start
print(depth)
