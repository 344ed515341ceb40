word = "seaweed"
secret = word[1]

for index in range(len(word)):
    if word[index] == secret:
        maze.move_down()
    else:
        maze.move_right()
    maze.paint("green")
