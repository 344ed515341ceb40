# expect: should have stayed there, on Nemo
moves = 0
while maze.move_right():
    moves += 1
print(f"Moves: {moves}")
