from collections import deque

from squares import STEPS, is_open


def find_route(is_goal, is_safe):
    """Return the moves from Dory to the nearest other square for which is_goal is true.

    They cross only squares for which is_safe is true. The list is empty if there is no such way.
    """
    queue = deque([(maze.get_row(), maze.get_column(), [])])
    seen = {(maze.get_row(), maze.get_column())}
    while queue:
        here_row, here_column, route = queue.popleft()
        for step in STEPS:
            row = here_row + step.rows
            column = here_column + step.columns
            if (row, column) in seen:
                continue
            seen.add((row, column))
            if is_open(maze.square_at(row, column)) and is_safe(row, column):
                longer = route + [step.way]
                if is_goal(row, column):
                    return longer
                queue.append((row, column, longer))
    return []
