# expect: down on line 4
# expect: should have gone up
while not maze.is_done():
    way_was_free = maze.move_right()
    if not way_was_free:
        maze.move_down()
        maze.move_right()
