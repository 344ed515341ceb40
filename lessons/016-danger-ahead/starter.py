ahead = maze.look("right")
if ahead == "shark" and ahead == "jellyfish":
    maze.paint("red")
else:
    maze.move("right")

took = maze.take_shell()
if took:
    print("No shell here")
