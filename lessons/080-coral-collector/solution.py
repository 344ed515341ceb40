seen = set()
for column in range(maze.get_width()):
    color = maze.color_here()
    if color not in seen:
        maze.put_shell()
    seen.add(color)
    maze.move_right()
print(f"Kinds: {len(seen)}")
