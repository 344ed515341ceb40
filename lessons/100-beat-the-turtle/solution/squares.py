from collections import namedtuple

# A kind of object with these named parts.
Step = namedtuple("Step", ["way", "rows", "columns"])

# The four ways to go, and what each one adds to the row and to the column.
STEPS = [
    Step(way="right", rows=0, columns=1),
    Step(way="down", rows=1, columns=0),
    Step(way="left", rows=0, columns=-1),
    Step(way="up", rows=-1, columns=0),
]


def is_open(sight):
    """True if Dory can swim onto what she sees, as in is_open(maze.look("up"))."""
    return sight == "water" or sight == "nemo" or sight == "pearl"
