# expect: No line built it
while maze.move_right():
    maze.build_wall("up")
while maze.move_down():
    maze.build_wall("right")
while maze.move_left():
    maze.build_wall("down")
while maze.look("up") != "wall":
    maze.move_up()
