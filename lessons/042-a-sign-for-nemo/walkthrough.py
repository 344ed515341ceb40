word = "pop"
for index in range(len(word)):
    if word[index] == "p":
        maze.move_up()
        maze.move_down()
    maze.move_right()
