clockwise = ["up", "right", "down", "left"]
facing = 1

# This is one move straight on. Follow the wall until Dory finds Nemo.
maze.move(clockwise[facing])
