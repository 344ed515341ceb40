# expect: an item past the end
guests = [
    {"name": "Pip", "color": "red", "shells": 2},
    {"name": "Zap", "color": "green", "shells": 1},
    {"name": "Flo", "color": "purple", "shells": 3},
    {"name": "Kai", "color": "orange", "shells": 2},
]

while maze.move_down():
    print("Diving")

for seat in range(len(guests) + 1):
    guest = guests[seat]
    maze.move_right()
    maze.paint(guest["color"])
    for i in range(guest["shells"]):
        maze.put_shell()
    print(f"Ready for {guest['name']}")
