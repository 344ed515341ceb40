def take_pile():
    count = 0
    while maze.take_shell():
        count = count + 1
    return count


while maze.move_right():
    taken = take_pile()
    print(taken)
    if taken > 2:
        maze.paint("gold")
