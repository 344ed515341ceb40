# Name:
# Date:
# Course:

print(f"Maze width: {maze.get_width()}")
print(f"Maze height: {maze.get_height()}")

# Your command loop goes here.
