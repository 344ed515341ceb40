# expect: After typing an empty line
# expect: IndexError
# score: 100
# Name: Dory
# Date: 1 September 2026
# Course: Programming 1

print(f"Maze width: {maze.get_width()}")
print(f"Maze height: {maze.get_height()}")

last_move_worked = False
while True:
    line = input("Command: ")
    command = line[0]
    if command == "l":
        last_move_worked = maze.move_left()
    elif command == "r":
        last_move_worked = maze.move_right()
    elif command == "u":
        last_move_worked = maze.move_up()
    elif command == "d":
        last_move_worked = maze.move_down()
    elif command == "s":
        for i in range(maze.get_width() - 1):
            if not maze.move_right():
                maze.move_up()
                maze.move_right()
    elif command == "q":
        break
    else:
        print("Invalid command")

    if last_move_worked:
        print("Successful")
    else:
        print("Failed")
