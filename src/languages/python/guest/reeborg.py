"""Reeborg's basic functions, played by Dory. docs/karel.md describes them."""

from dory.abilities import maze
from dory.refusals import Refused
from dory.sights import is_clear, is_wall

# The maze has one kind of object, so a kind that a program names stands for that one.
KIND = "token"


class ReeborgError(Refused):
    """An action that Reeborg cannot do. It has changed nothing."""


class WallCollisionError(ReeborgError):
    pass


class MissingObjectError(ReeborgError):
    pass


def move() -> None:
    if not maze.forward():
        raise WallCollisionError(
            "Reeborg cannot move, since the way ahead is blocked. Test “front_is_clear()” first."
        )


def turn_left() -> None:
    maze.turn_left()


def take(obj: str | None = None) -> None:
    if not maze.take_shell():
        raise MissingObjectError(
            "Reeborg cannot take an object, since there is none here. Test “object_here()” first."
        )


def put(obj: str | None = None) -> None:
    if not maze.put_shell():
        raise MissingObjectError(
            "Reeborg cannot put an object, since he carries none. Test “carries_object()” first."
        )


def build_wall() -> None:
    if not maze.build_wall(maze.get_facing()):
        raise WallCollisionError(
            "Reeborg cannot build a wall here. There may be one already. Test “wall_in_front()”."
        )


def front_is_clear() -> bool:
    return is_clear(maze.look_ahead())


def right_is_clear() -> bool:
    return is_clear(maze.look_right())


def wall_in_front() -> bool:
    return is_wall(maze.look_ahead())


def wall_on_right() -> bool:
    return is_wall(maze.look_right())


def is_facing_north() -> bool:
    return maze.get_facing() == "up"


def at_goal() -> bool:
    """Unlike `maze.is_done()`, it is false again once Dory has left Nemo's square."""
    goal = maze.get_nemo_row(), maze.get_nemo_column()
    if goal[0] < 0:
        raise ReeborgError("“at_goal()” has no answer, since this world has no goal to stand on.")
    return (maze.get_row(), maze.get_column()) == goal


def object_here(obj: str | None = None) -> list[str]:
    return [obj or KIND] if maze.shells_here() else []


def carries_object(obj: str | None = None) -> dict[str, float] | float:
    """How many of the kind that is named. With none named, the count of each kind, or 0."""
    count = maze.shells_in_bag()
    return {KIND: count} if count and not obj else count


def done() -> None:
    raise SystemExit


def think(ms: float) -> None:
    """The timeline sets the speed."""


def pause(ms: float | None = None) -> None:
    """The timeline pauses a run."""


def sound(on: bool) -> None:
    """The maze is silent."""


__all__ = [
    "MissingObjectError",
    "ReeborgError",
    "WallCollisionError",
    "at_goal",
    "build_wall",
    "carries_object",
    "done",
    "front_is_clear",
    "is_facing_north",
    "move",
    "object_here",
    "pause",
    "put",
    "right_is_clear",
    "sound",
    "take",
    "think",
    "turn_left",
    "wall_in_front",
    "wall_on_right",
]
