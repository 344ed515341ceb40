from collections import deque


class Queue:
    def __init__(self):
        self._items = deque()

    def __len__(self):
        return self.size()

    def add(self, item):
        self._items.append(item)

    def take(self):
        return self._items.popleft()

    def size(self):
        return len(self._items)
