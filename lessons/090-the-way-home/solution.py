class Trail:
    def __init__(self):
        self.ways = []

    def remember(self, way):
        self.ways.append(way)

    def take_newest(self):
        return self.ways.pop()

    def is_empty(self):
        return len(self.ways) == 0


trail = Trail()
while not maze.take_shell():
    if maze.move("down"):
        trail.remember("up")
    else:
        maze.move("right")
        trail.remember("left")
while not trail.is_empty():
    maze.paint("gold")
    maze.move(trail.take_newest())
