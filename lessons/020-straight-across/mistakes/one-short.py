# expect: Dory did not move from row 0, column 0
# expect: 2 wide and 1 high
for i in range(1, maze.get_width() - 1):
    maze.move_right()
