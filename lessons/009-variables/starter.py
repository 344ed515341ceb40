row = maze.get_row()
print(f"Dory is in row {row}")
# Run this once. Then replace it with your own program.
