class Crab:
    def __init__(self):
        self.size = 0

    def build_pile(self):
        self.size = self.size + 1
        for shell in range(self.size):
            maze.put_shell()


crab = Crab()
for column in range(maze.get_width()):
    crab.build_pile()
    maze.move_right()
