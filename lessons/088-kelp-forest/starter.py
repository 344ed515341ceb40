class Kelp:
    def __init__(self):
        self.color = "green"
        self.height = 1

    def grow(self):
        for leaf in range(self.height):
            maze.move_up()
            maze.paint(self.color)
        for leaf in range(self.height):
            maze.move_down()


for column in range(maze.get_width()):
    kelp = Kelp()
    kelp.grow()
    maze.move_right()
