# expect: but it should return 'Mo'
def winner(divers):
    best = divers[0]
    for diver in divers:
        if diver["depth"] > best["depth"]:
            best = diver
    return best
