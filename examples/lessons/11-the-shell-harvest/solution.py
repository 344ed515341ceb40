def clear_square():
    while maze.shells_here() > 0:
        maze.take_shell()


def clear_row():
    clear_square()
    while maze.look("right") == "water":
        maze.move_right()
        clear_square()
    while maze.look("left") == "water":
        maze.move_left()


clear_row()
while maze.look("down") == "water":
    maze.move_down()
    clear_row()
print(f"Shells: {maze.shells_in_bag()}")
