name = input("Your name? ")
color = input(f"Which colour, {name}? ")
while maze.move_right():
    maze.paint(color)
print(f"{maze.get_column()} m of ribbon for {name}!")
