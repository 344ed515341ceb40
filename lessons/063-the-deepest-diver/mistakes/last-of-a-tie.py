# expect: returned 'Kai', but it should return 'Bo'
def winner(divers):
    best = divers[0]
    for diver in divers:
        if diver["depth"] >= best["depth"]:
            best = diver
    return best["name"]
