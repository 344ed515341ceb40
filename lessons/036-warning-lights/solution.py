def is_dangerous(way):
    sight = maze.look(way)
    return sight == "shark" or sight == "jellyfish"


while maze.move_right():
    if is_dangerous("up") or is_dangerous("down"):
        maze.paint("red")
    else:
        maze.paint("green")
