while maze.move_down():
    depth = maze.get_row() * 10
    shells = maze.shells_here()
    print(f"Depth: {depth} m, shells: (shells)")
print("The floor is {maze.get_row() * 10} m down.")
