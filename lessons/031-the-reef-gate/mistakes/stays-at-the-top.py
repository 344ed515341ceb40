# expect: is tan, but it should have no paint
def build_tower():
    maze.paint("pink")
    maze.move_up()
    maze.paint("pink")
    maze.move_up()
    maze.paint("gold")


build_tower()
while maze.move_right():
    maze.paint("tan")
build_tower()
