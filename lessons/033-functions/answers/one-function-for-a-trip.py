def is_blocked(way):
    return maze.look(way) in ("shark", "jellyfish")


def swim_to(column, way):
    while maze.get_column() != column:
        moves = ["up", way, way, "down"] if is_blocked(way) else [way]
        for move in moves:
            maze.move(move)


swim_to(maze.get_width() - 1, "right")
swim_to(0, "left")
