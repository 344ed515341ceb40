from squares import STEPS


def flood():
    maze.paint("orange")
    for step in STEPS:
        if maze.move(step.way):
            if maze.color_here() == "":
                flood()
            maze.move(step.back)


flood()
