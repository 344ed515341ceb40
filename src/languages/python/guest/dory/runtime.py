"""Loads a program, runs it, and says how it ended. sandbox/sandbox.ts calls these functions."""

import builtins
import sys
import time

from _dory import ask
from dory import console, refusals
from dory.abilities import Hunter, Pearl, add_abilities, maze
from dory.advice.thrown import explain_thrown
from dory.own_files import OwnFiles
from dory.show import NotPlain, TooLarge, plain, show

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import FrameType, ModuleType
    from typing import Any
else:
    ModuleType = type(sys)

# Called once the main file has run. Karel's module starts `main` here if nothing else has.
after_main: list[Callable[[dict[str, Any]], None]] = []

limits: dict[str, int] = {}
# The host's services, each at the number that it is asked for by.
requests: list[str] = []
own: OwnFiles
main: ModuleType
# The program's calls at the moment of the exception that ended it, each with its line.
trail: list[tuple[FrameType, int]] = []


def prepare(
    services: list[str], abilities: list[dict[str, Any]], modules: list[str], given: dict[str, int]
) -> None:
    limits.update(given)
    requests.extend(services)
    refusals.MODULES.extend(modules)
    console.connect(services.index("write"), services.index("read_line"))
    add_abilities(abilities, len(services))

    def sleep(seconds: float) -> None:
        ask(services.index("sleep"), max(seconds, 0))

    time.__dict__["sleep"] = sleep
    # The cache that is written in C would put each cached call on the host's small stack.
    delattr(__import__("_functools"), "_lru_cache_wrapper")
    # The host counts the program's own calls. This leaves room for the library's between them.
    sys.setrecursionlimit(4 * limits["recursion"])


def load(entry: str, files: dict[str, str], imports: list[str]) -> list[tuple[int, str, int]]:
    global own
    for name in imports:
        try:
            __import__(name)
        except ImportError:
            # The line that imports it will say so, if it runs.
            continue
    given = {"maze": maze, "Maze": type(maze), "Pearl": Pearl, "Hunter": Hunter}
    own = OwnFiles(entry, files, {**vars(builtins), **given, "exit": sys.exit, "quit": sys.exit})
    own.builtins.update(refusals.replacements(own))
    own.install()
    return own.watch()


def run(seed: int, names: list[str] | None, args: list[object] | None) -> dict[str, object]:
    """With `names`, it imports the file, and calls the first of those functions that it has."""
    global main
    stem = own.main.co_filename.rpartition("/")[2].rpartition(".")[0]
    main = ModuleType("__main__" if names is None else stem)
    sys.modules[main.__name__] = main
    if hasattr(sys.modules.get("random"), "Random"):
        sys.modules["random"].seed(seed)
    try:
        own.execute(own.main, main)
        if names is not None:
            return call(names or [stem], args or [])
        for finish in after_main:
            finish(vars(main))
    except SystemExit as exit_:
        if isinstance(exit_.code, str):
            print(exit_.code)
    except BaseException as error:
        return failure(error)
    return {"kind": "finished"}


def call(names: list[str], args: list[object]) -> dict[str, object]:
    ask(requests.index("calling"))
    found = [vars(main)[name] for name in names if callable(vars(main).get(name))]
    if not found:
        return {"kind": "missing"}
    result = found[0](*args)
    end: dict[str, object] = {"kind": "returned", "shown": show(result), "isTooLarge": False}
    try:
        return {**end, "value": plain(result, limits)}
    except NotPlain as error:
        return {**end, "isTooLarge": isinstance(error, TooLarge)}


def failure(error: BaseException) -> dict[str, object]:
    watched = {id(code) for code in own.watched}
    entry = error.__traceback__
    while entry:
        if id(entry.tb_frame.f_code) in watched:
            trail.append((entry.tb_frame, entry.tb_lineno))
        entry = entry.tb_next
    end = {"trail": [(frame.f_code.co_filename, line) for frame, line in trail]}
    if isinstance(error, MemoryError):
        return {**end, "kind": "memory"}
    if isinstance(error, RecursionError):
        return {**end, "kind": "nestedCalls" if "Stack overflow" in str(error) else "recursion"}
    message, cause = explain_thrown(error, trail)
    return {**end, "kind": "thrown", "message": message, "cause": cause}


def variables(calls_out: int, names: list[str], own_count: int) -> list[str | None]:
    """Of the call that is so many further out than the innermost. The first names are its own."""
    frames = [frame for frame, _ in reversed(trail)]
    watched = {id(code) for code in own.watched}
    frame: FrameType | None = sys._getframe()  # pyright: ignore[reportPrivateUsage]
    while frame and not trail:
        if id(frame.f_code) in watched:
            frames.append(frame)
        frame = frame.f_back
    near = far = vars(main)
    if calls_out < len(frames):
        near, far = dict(frames[calls_out].f_locals), frames[calls_out].f_globals

    def shown(at: int, name: str) -> str | None:
        holder = near if name in near or at < own_count else far
        value = holder.get(name, maze)
        return (
            None if value is maze or callable(value) or type(value) is ModuleType else show(value)
        )

    return [shown(at, name) for at, name in enumerate(names)]
