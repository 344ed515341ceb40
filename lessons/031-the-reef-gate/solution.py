def build_tower():
    maze.paint("pink")
    maze.move_up()
    maze.paint("pink")
    maze.move_up()
    maze.paint("gold")
    maze.move_down()
    maze.move_down()


build_tower()
while maze.move_right():
    maze.paint("tan")
build_tower()
