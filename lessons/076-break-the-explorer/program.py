STEPS = [
    {"way": "right", "rows": 0, "columns": 1},
    {"way": "down", "rows": 1, "columns": 0},
    {"way": "left", "rows": 0, "columns": -1},
    {"way": "up", "rows": -1, "columns": 0},
]


def way_to(states, wanted):
    """The first way to an open neighbour in the wanted state, or "" if there is none."""
    for step in STEPS:
        sight = maze.look(step["way"])
        is_open = sight == "water" or sight == "nemo" or sight == "pearl"
        key = (maze.get_row() + step["rows"], maze.get_column() + step["columns"])
        if is_open and states.get(key, "new") == wanted:
            return step["way"]
    return ""


states = {}

while not maze.is_done():
    here = (maze.get_row(), maze.get_column())
    forward = way_to(states, "new")
    back = way_to(states, "trail")

    if forward != "":
        states[here] = "trail"
        maze.paint("gold")
        maze.move(forward)
    elif back != "":
        states[here] = "finished"
        maze.paint("gray")
        maze.move(back)
    else:
        print("I give up. There is no way to Nemo.")
        break
