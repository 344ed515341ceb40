class Queue:
    def __init__(self):
        self.items = []

    # add(self, item) puts an item at the back.

    # take(self) removes the item at the front, and returns it.

    # size(self) returns how many items are waiting.
