from squares import STEPS

seen = set()


# The most wasteful backtracking there is: it steps onto seen squares too, and swims on past Nemo.
def explore():
    here = maze.get_row(), maze.get_column()
    if here in seen:
        return
    seen.add(here)
    for step in STEPS:
        if maze.move(step.way):
            explore()
            maze.move(step.back)


explore()
