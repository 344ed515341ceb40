from squares import STEPS


def flood():
    if maze.color_here() == "orange":
        return
    maze.paint("orange")
    for step in STEPS:
        if maze.move(step.way):
            flood()
            maze.move(step.back)


flood()
