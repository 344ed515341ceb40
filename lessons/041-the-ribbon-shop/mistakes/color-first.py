# expect: is used before it has a value
color = input(f"Which colour, {name}? ")
name = input("Your name? ")
while maze.move_right():
    maze.paint(color)
print(f"{maze.get_column()} m of ribbon for {name}!")
