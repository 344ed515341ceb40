# expect: Python reads from the top
while not maze.is_done():
    if not maze.move("right"):
        swim_around("right")

while maze.get_column() > 0:
    if not maze.move("left"):
        swim_around("left")


def swim_around(way):
    maze.move_up()
    maze.move(way)
    maze.move(way)
    maze.move_down()
