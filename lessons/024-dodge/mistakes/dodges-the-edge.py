# expect: Dory went up
# expect: should have stayed there, on Nemo
for i in range(maze.get_width()):
    way_was_free = maze.move_right()
    if not way_was_free:
        maze.move_up()
        maze.move_right()
