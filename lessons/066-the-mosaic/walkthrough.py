flag = [
    ["red", "gold", "green"],
    ["blue", "pink", "purple"],
]
for column in range(len(flag[0])):
    maze.paint(flag[0][column])
    maze.move("right")
