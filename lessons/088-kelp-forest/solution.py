class Kelp:
    def __init__(self, color, height):
        self.color = color
        self.height = height

    def grow(self):
        for leaf in range(self.height):
            maze.move_up()
            maze.paint(self.color)
        for leaf in range(self.height):
            maze.move_down()


for column in range(maze.get_width()):
    height = maze.shells_here()
    color = "gold"
    if height >= 4:
        color = "green"
    kelp = Kelp(color, height)
    kelp.grow()
    maze.move_right()
