# expect: is used before it has a value
def is_dangerous(way):
    return sight == "shark" or sight == "jellyfish"
    sight = maze.look(way)


while maze.move_right():
    if is_dangerous("up") or is_dangerous("down"):
        maze.paint("red")
    else:
        maze.paint("green")
