# expect: cannot join text and a number
start = maze.get_column()
maze.move_right()
maze.move_right()
end = maze.get_column()
squares = maze.get_width() * maze.get_height()
print(f"From column {start} to column {end}")
print("The maze has " + squares + " squares")
