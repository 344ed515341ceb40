def shout(depth):
    if depth == 3:
        print("rock")
        return
    print(f"hello {depth}")
    maze.move_down()
    shout(depth + 1)
    maze.move_up()
    print(f"echo {depth}")


shout(1)
