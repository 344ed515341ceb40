while maze.move_right():
    print(maze.color_here(), maze.shells_here())
