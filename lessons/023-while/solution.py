moves = 0
while not maze.is_done():
    maze.move_right()
    moves += 1
print(f"Moves: {moves}")
