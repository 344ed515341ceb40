# Clear the field first.
print(f"Shells: {maze.shells_in_bag()}")
