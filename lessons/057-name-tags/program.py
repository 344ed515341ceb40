crab = {"name": "Pip", "color": "red", "shells": 2}
eel = {"name": "Zap", "color": "green", "shells": 5}
ray = {"name": "Flo", "color": "purple", "shells": 1}

crab["shells"] = crab["shells"] + ray["shells"]
eel["shells"] = eel["shells"] + crab["shells"]
ray["shells"] = 0

friends = [eel, ray, crab]
for friend in friends:
    maze.move_right()
    maze.paint(friend["color"])
    print(f"{friend['name']} has {friend['shells']}")
