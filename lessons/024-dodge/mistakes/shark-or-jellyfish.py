# expect: is not compared with anything
for i in range(maze.get_width() - 1):
    if maze.look("right") == "shark" or "jellyfish":
        maze.move_up()
    maze.move_right()
