from squares import STEPS


def flood():
    for step in STEPS:
        if maze.move(step.way):
            # Dory is on a neighbour now.
            maze.move(step.back)


flood()
