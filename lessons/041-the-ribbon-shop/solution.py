name = input("Your name? ")
color = input(f"Which color, {name}? ")
while maze.move_right():
    maze.paint(color)
print(f"One {color} ribbon for {name}!")
