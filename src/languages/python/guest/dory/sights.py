"""What Karel's and Reeborg's modules make of the answer to a look."""


def is_clear(sight: str) -> bool:
    return sight in ("water", "nemo", "pearl")


def is_wall(sight: str) -> bool:
    return sight in ("wall", "edge")
