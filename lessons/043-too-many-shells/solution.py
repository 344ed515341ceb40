for_nemo = input("Shells for Nemo? ")
for_marlin = input("Shells for Marlin? ")
total = int(for_nemo) + int(for_marlin)
print(f"That makes {total}.")

for shell in range(total):
    maze.put_shell()
    maze.move_right()
