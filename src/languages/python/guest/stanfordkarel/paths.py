"""What a Karel program gets for `os`, with which many footers build the name of their world.

These functions only work on text.
"""

import posixpath

from dory.refusals import RefusedImport, no_such_module


class StandIn:
    def __init__(self, **members: object) -> None:
        vars(self).update(members)

    def __getattr__(self, name: str) -> object:
        if name.startswith("_"):
            raise AttributeError(name)
        raise RefusedImport(no_such_module("os"), name="os")


ON_TEXT = ("basename", "dirname", "join", "normpath", "split", "splitext")

path = StandIn(
    **{name: getattr(posixpath, name) for name in ON_TEXT},
    abspath=posixpath.normpath,
    realpath=posixpath.normpath,
)
os = StandIn(path=path, sep="/", getcwd=lambda: ".")
