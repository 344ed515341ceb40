# expect: she had not found Nemo
maze.move_right()
maze.move_right()
maze.move_right()
