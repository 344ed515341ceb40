"""Dory
1 September 2026
Programming 1
"""

WAYS = {"l": "left", "r": "right", "u": "up", "d": "down"}


def main():
    print("Maze width:", maze.get_width())
    print("Maze height:", maze.get_height())
    worked = False
    while True:
        line = input("Command: ")
        if line.startswith("q"):
            return
        if line.startswith("s"):
            while not maze.is_done():
                if not maze.move_right():
                    maze.move_up()
        elif line and line[0] in WAYS:
            worked = maze.move(WAYS[line[0]])
        else:
            print("Invalid command")
        print("Successful" if worked else "Failed")


if __name__ == "__main__":
    main()
