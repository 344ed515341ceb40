# expect: is red, but it should be gold
def paint_side(way, length, color):
    for step in range(length):
        maze.paint("red")
        maze.move(way)


across = maze.get_width() - 1
deep = maze.get_height() - 1
paint_side("right", across, "red")
paint_side("down", deep, "gold")
paint_side("left", across, "green")
paint_side("up", deep, "blue")
