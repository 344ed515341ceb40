# expect: printed "From column 2 to column 2"
maze.move_right()
maze.move_right()
start = maze.get_column()
end = maze.get_column()
squares = maze.get_width() * maze.get_height()
print(f"From column {start} to column {end}")
print(f"The maze has {squares} squares")
