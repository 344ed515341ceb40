# expect: No shell here
ahead = maze.look("right")
if ahead == "shark" or ahead == "jellyfish":
    maze.paint("red")
else:
    maze.move("right")

took = maze.take_shell()
if took:
    print("No shell here")
