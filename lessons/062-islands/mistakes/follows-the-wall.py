# expect: a hidden maze, 5 wide and 5 high
clockwise = ["up", "right", "down", "left"]
facing = 1

while not maze.is_done():
    # Counted in right turns: right, straight on, left, back.
    for turns in [1, 0, 3, 2]:
        index = (facing + turns) % 4
        if maze.move(clockwise[index]):
            facing = index
            break
