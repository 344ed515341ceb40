class Queue:
    def __init__(self):
        self.items = []

    # add(self, item) puts an item at the back.

    # take(self) removes the item at the front, and gives it back.

    # size(self) gives back how many items are waiting.
