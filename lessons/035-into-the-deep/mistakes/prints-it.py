# expect: returned nothing
def color_at(depth):
    if depth < 2:
        print("lightblue")
    elif depth < 5:
        print("blue")
    else:
        print("navy")


# This part is finished. It paints each row in the colour that your function returns.
if __name__ == "__main__":
    for row in range(maze.get_height()):
        color = color_at(row)
        maze.paint(color)
        while maze.move_right():
            maze.paint(color)
        while maze.get_column() > 0:
            maze.move_left()
        maze.move_down()
