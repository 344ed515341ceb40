# expect: should have printed "pink: 3"
counts = {}

while maze.move_right():
    color = maze.color_here()
    before = counts.get(color, 1)
    counts[color] = before + 1

for color in ["pink", "orange", "purple", "green"]:
    total = counts.get(color, 0)
    print(f"{color}: {total}")
