# expect: Dory did not move from row 0, column 0
moves = 0
while not maze.is_done:
    maze.move_right()
    moves += 1
print(f"Moves: {moves}")
