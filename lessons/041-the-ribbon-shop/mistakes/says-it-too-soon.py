# expect: should have printed "7 m of ribbon for Marlin!"
name = input("Your name? ")
color = input(f"Which colour, {name}? ")
print(f"{maze.get_column()} m of ribbon for {name}!")
while maze.move_right():
    maze.paint(color)
