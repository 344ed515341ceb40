# expect: there is a wall between row 1, column 1 and row 1, column 2
maze.build_wall("right")
maze.build_wall("down")
