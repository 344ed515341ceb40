# expect: should have printed "eel"
homes = {}
homes["red"] = "eel"
homes["green"] = "turtle"
homes["purple"] = "octopus"
homes["red"] = "crab"
while maze.move_right():
    door = maze.color_here()
    print(homes[door])
