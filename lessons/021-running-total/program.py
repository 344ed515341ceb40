total = 0
for i in range(3):
    maze.move_right()
    total = total + maze.shells_here()
    print(total)
print(f"Total: {total}")
