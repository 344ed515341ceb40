way = "right"
while not maze.is_done():
    if not maze.move(way):
        maze.move_down()
        way = "left" if way == "right" else "right"
