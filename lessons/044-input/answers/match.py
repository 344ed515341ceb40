while True:
    match input("Which way? "):
        case "north":
            maze.move("up")
        case "south":
            maze.move("down")
        case "west":
            maze.move("left")
        case "east":
            maze.move("right")
        case _:
            print("Pardon?")
    if maze.is_done():
        break
