# expect: Only the spaces differ
while not maze.is_done():
    answer = input("Which way?")
    if answer == "north":
        maze.move_up()
    elif answer == "south":
        maze.move_down()
    elif answer == "west":
        maze.move_left()
    elif answer == "east":
        maze.move_right()
    else:
        print("Pardon?")
