# expect: is used before it has a value
color = input(f"Which color, {name}? ")
name = input("Your name? ")
while maze.move_right():
    maze.paint(color)
print(f"One {color} ribbon for {name}!")
