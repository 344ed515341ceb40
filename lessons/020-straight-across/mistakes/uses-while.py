# expect: This lesson asks for a “for” loop
while not maze.is_done():
    maze.move_right()
