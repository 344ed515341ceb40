# expect: red
ahead = maze.look("right")
if ahead == "shark":
    maze.paint("red")
else:
    maze.move("right")

took = maze.take_shell()
if not took:
    print("No shell here")
