# expect: printed "Moves: 4", but it should have printed "Moves: 2"
while not maze.is_done():
    maze.move_right()
print(f"Moves: {maze.get_column()}")
