def room(hunters, row, column):
    nearest = 999
    for hunter in hunters:
        distance = abs(hunter["row"] - row) + abs(hunter["column"] - column)
        if distance < nearest:
            nearest = distance
    return nearest
