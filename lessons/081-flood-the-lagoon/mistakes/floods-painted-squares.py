# expect: swimming in a circle
from squares import STEPS


def flood():
    maze.paint("orange")
    for step in STEPS:
        if maze.move(step.way):
            flood()
            maze.move(step.back)


flood()
