def close_side(way, side):
    while maze.look(way) != "wall":
        maze.move(way)
        if maze.look(side) != "wall":
            maze.build_wall(side)


close_side("right", "up")
close_side("down", "right")
close_side("left", "down")
close_side("up", "left")
