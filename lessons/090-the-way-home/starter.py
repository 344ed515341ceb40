class Trail:
    def __init__(self):
        self.ways = []

    def remember(self, way):
        self.ways.append(way)

    def take_newest(self):
        return self.ways.pop()

    def is_empty(self):
        return len(self.ways) == 0


# The shuffled lines go here.
