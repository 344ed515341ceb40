# expect: printed "Pardon?"
while not maze.is_done():
    answer = input("Which way? ")
    if answer == "north":
        maze.move_up()
    if answer == "south":
        maze.move_down()
    if answer == "west":
        maze.move_left()
    if answer == "east":
        maze.move_right()
    else:
        print("Pardon?")
