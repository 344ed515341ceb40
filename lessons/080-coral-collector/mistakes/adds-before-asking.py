# expect: has no shells, but it should have 1 shell
seen = set()
for column in range(maze.get_width()):
    color = maze.color_here()
    seen.add(color)
    if color not in seen:
        maze.put_shell()
    maze.move_right()
print(f"Kinds: {len(seen)}")
