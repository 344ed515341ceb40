is_gold = False
for row in range(maze.get_height()):
    swim = maze.move_right if row % 2 == 0 else maze.move_left
    for _ in range(maze.get_width()):
        if is_gold:
            maze.paint("gold")
        is_gold = not is_gold
        swim()
    maze.move_down()
