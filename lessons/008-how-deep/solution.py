start = maze.get_row()
maze.move_down()
maze.move_down()
maze.move_down()
end = maze.get_row()
depth = end - start
print(depth)
