from collections import deque

from squares import STEPS, is_open


def plan_route():
    """Return the moves that lead from Dory to Nemo."""
    start = (maze.get_row(), maze.get_column())
    queue = deque([start])
    # For each square, the step that led there. None led to Dory's.
    came_by = {start: None}

    # Search, and then follow the notes back from Nemo.
    route = []
    return route


for way in plan_route():
    maze.move(way)
