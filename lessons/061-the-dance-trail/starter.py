from dances import dance

for way in dance(maze.get_width()):
    maze.move(way)
    # Count this visit, and choose the colour.
    maze.paint("gold")
