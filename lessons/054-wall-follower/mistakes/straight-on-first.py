# expect: a hidden maze, 7 wide and 3 high
clockwise = ["up", "right", "down", "left"]
facing = 1

while not maze.is_done():
    # Counted in right turns: straight on, right, left, back.
    for turns in [0, 1, 3, 2]:
        index = (facing + turns) % 4
        if maze.move(clockwise[index]):
            facing = index
            break
