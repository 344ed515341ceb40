word = input("Word? ")
for index in range(len(word)):
    letter = word[index]
    if letter == "o":
        maze.paint("orange")
    elif letter == "w":
        maze.paint("white")
    else:
        maze.paint("black")
    maze.move_right()
