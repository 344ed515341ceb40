counts = {}

while maze.move_right():
    color = maze.color_here()
    before = counts[color]
    counts[color] = before + 1

for color in ["pink", "orange", "purple", "green"]:
    total = counts[color]
    print(f"{color}: {total}")
