# expect: printed "Moves: 1", but it should have printed "Moves: 2"
moves = 0
while not maze.is_done():
    maze.move_right()
    moves += 1
    print(f"Moves: {moves}")
