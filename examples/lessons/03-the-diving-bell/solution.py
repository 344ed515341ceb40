squares = int(input("How deep? "))
for _ in range(squares):
    maze.move_down()
print(f"Depth: {maze.get_row()}")
