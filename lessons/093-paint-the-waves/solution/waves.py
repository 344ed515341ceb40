from squares import STEPS, is_open

COLORS = ["red", "orange", "gold", "green", "blue", "purple"]


def color_of(moves):
    return COLORS[moves % len(COLORS)]


def paint_waves(waves):
    """Swim to each square that has a number, and paint it in the colour of that number."""
    unpainted = set(waves)
    way_home = []
    while True:
        row, column = maze.get_row(), maze.get_column()
        if (row, column) in unpainted:
            unpainted.remove((row, column))
            maze.paint(color_of(waves[(row, column)]))
        steps = [
            step
            for step in STEPS
            if (row + step.rows, column + step.columns) in unpainted
            and is_open(maze.look(step.way))
        ]
        if steps:
            maze.move(steps[0].way)
            way_home.append(steps[0].back)
        elif unpainted and way_home:
            maze.move(way_home.pop())
        else:
            return
