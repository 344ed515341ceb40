# expect: returned 12, but it should return 1
def room(hunters, row, column):
    nearest = 999
    for hunter in hunters:
        distance = abs(hunter["row"] - row) + abs(hunter["column"] - column)
        if distance < nearest:
            return distance
    return nearest
