chart = [
    ["down", "right", "down", "left"],
    ["right", "up", "right", "down"],
    ["up", "down", "left", "left"],
    ["right", "right", "up", "up"],
]

for i in range(6):
    row = maze.get_row()
    column = maze.get_column()
    maze.paint("aqua")
    maze.move(chart[row][column])
