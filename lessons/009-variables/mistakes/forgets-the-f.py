# expect: printed "From column {start} to column {end}"
start = maze.get_column()
maze.move_right()
maze.move_right()
end = maze.get_column()
squares = maze.get_width() * maze.get_height()
print("From column {start} to column {end}")
print(f"The maze has {squares} squares")
