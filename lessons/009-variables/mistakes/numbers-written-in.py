# expect: should have printed "From column 0 to column 2"
maze.move_right()
maze.move_right()
print("From column 1 to column 3")
print("The maze has 18 squares")
