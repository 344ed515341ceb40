def room(hunters, row, column):
    # Find the distance to the nearest hunter.
    return 0
