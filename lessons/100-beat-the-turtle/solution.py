from collections import deque

from squares import STEPS, is_open


def plan_route():
    """Return the moves that lead from Dory to Nemo."""
    start = (maze.get_row(), maze.get_column())
    queue = deque([start])
    # For each square, the step that led there. None led to Dory's.
    came_by = {start: None}

    while queue:
        here_row, here_column = queue.popleft()
        for step in STEPS:
            row = here_row + step.rows
            column = here_column + step.columns
            if is_open(maze.square_at(row, column)) and (row, column) not in came_by:
                came_by[(row, column)] = step
                queue.append((row, column))

    route = []
    row = maze.get_nemo_row()
    column = maze.get_nemo_column()
    while (row, column) != start:
        step = came_by[(row, column)]
        route.append(step.way)
        row -= step.rows
        column -= step.columns
    route.reverse()
    return route


for way in plan_route():
    maze.move(way)
