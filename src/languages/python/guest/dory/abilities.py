"""The object `maze`, made from the host's list of abilities."""

import sys

from _dory import ask

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import SimpleNamespace
    from typing import Any
else:
    SimpleNamespace = type(sys.implementation)


class Pearl(SimpleNamespace):
    pass


class Hunter(SimpleNamespace):
    pass


class Maze:
    def __repr__(self) -> str:
        return "<the maze>"


RECORDS = {"pearls": "Pearl", "hunters": "Hunter"}

# Karel's and Reeborg's modules use it too.
maze: Any = Maze()


def add_abilities(abilities: list[dict[str, Any]], first_request: int) -> None:
    """Each is written out as a function, so that Python itself checks a call's arguments."""
    for request, ability in enumerate(abilities, first_request):
        name, parameters = ability["name"], ability["parameters"]
        written = ", ".join(
            p["name"] + ("=None" if p.get("isOptional") else "") for p in parameters
        )
        answer = f"ask({request}, {', '.join(p['name'] for p in parameters)})"
        if record := RECORDS.get(ability["result"]):
            answer = f"[{record}(**fields) for fields in {answer}]"
        made: dict[str, Any] = {}
        exec(compile(f"def {name}({written}): return {answer}", "<maze>", "exec"), globals(), made)
        made[name].__qualname__ = f"maze.{name}"
        made[name].__doc__ = ability["summary"]
        setattr(maze, name, made[name])


__all__ = ["Hunter", "Maze", "Pearl", "add_abilities", "ask", "maze"]
