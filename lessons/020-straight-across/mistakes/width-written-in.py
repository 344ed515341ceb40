# expect: Dory stopped at row 2, column 9, 3 moves short
for i in range(9):
    maze.move_right()
