# expect: Next she should have gone left
def swim_around(way):
    maze.move_up()
    maze.move(way)
    maze.move(way)
    maze.move_down()


while not maze.is_done():
    if not maze.move("right"):
        swim_around("right")

while not maze.is_done():
    if not maze.move("left"):
        swim_around("left")
