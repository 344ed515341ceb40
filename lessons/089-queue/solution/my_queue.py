class Queue:
    def __init__(self):
        self.items = []

    def add(self, item):
        self.items.append(item)

    def take(self):
        return self.items.pop(0)

    def size(self):
        return len(self.items)
