# expect: The turtle reached Nemo first
from squares import STEPS, is_open

BACK = {"right": "left", "down": "up", "left": "right", "up": "down"}


def explore(seen):
    """Return True on finding Nemo. If not, leave Dory on the square where this call began."""
    if maze.is_done():
        return True
    row = maze.get_row()
    column = maze.get_column()
    seen.add((row, column))
    maze.mark(row, column)

    for step in STEPS:
        neighbour = (row + step.rows, column + step.columns)
        if is_open(maze.look(step.way)) and neighbour not in seen:
            maze.move(step.way)
            if explore(seen):
                return True
            maze.move(BACK[step.way])
    maze.mark(row, column, "pink")
    return False


explore(set())
