# expect: Depth: 20
# score: 80
squares = int(input("How deep? "))
for _ in range(squares):
    maze.move_down()
print(f"Depth: {squares}")
