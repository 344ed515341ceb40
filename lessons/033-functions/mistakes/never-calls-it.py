# expect: This lesson asks for a function of your own
def swim_around(way):
    maze.move_up()
    maze.move(way)
    maze.move(way)
    maze.move_down()


while not maze.is_done():
    if not maze.move("right"):
        maze.move_up()
        maze.move_right()
        maze.move_right()
        maze.move_down()

while maze.get_column() > 0:
    if not maze.move("left"):
        maze.move_up()
        maze.move_left()
        maze.move_left()
        maze.move_down()
