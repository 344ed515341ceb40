homes = {}
homes["red"] = "crab"
homes["green"] = "turtle"
homes["purple"] = "octopus"
homes["red"] = "eel"
while maze.move_right():
    door = maze.color_here()
    print(homes[door])
