# expect: she had not found Nemo
for stair in range(3):
    maze.move_right()
    maze.move_down()
