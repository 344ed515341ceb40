"""Has a Karel program's `main` run once, whatever footers the file has.

The original reads the whole file before it calls `main`, so a function may stand below the footer.
Here too a footer only asks for the run, which starts when the file has ended.
"""

import builtins
import sys

from dory import runtime
from dory.refusals import Refused

from stanfordkarel import chance, commands

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType
    from typing import Any

is_asked_for = False
has_started = False


def run_karel_program(world_file: object = "") -> None:
    """The maze that is picked wins over the world that is named."""
    global is_asked_for
    is_asked_for = True


def execute_karel_task(main: object) -> None:
    """The footer in some courses' copies of the library."""
    run_karel_program()


def start_main(names: dict[str, Any]) -> None:
    sys.setprofile(None)
    if has_started:
        return
    if callable(names.get("main")):
        # As in the original, these replace whatever the file itself has by the same names.
        names.update({name: getattr(commands, name) for name in commands.__all__})
        names["main"]()
    elif is_asked_for:
        raise Refused(
            "Karel starts with the function “main”, and there is none. Add “def main():”."
        )


def ignore_further_footers(names: dict[str, Any]) -> None:
    """A call of `main` from inside a function is recursion, and still counts."""
    main = names["main"]

    def main_unless_footer(*args: object, **named: object) -> object:
        caller = sys._getframe(1)  # pyright: ignore[reportPrivateUsage]
        return None if caller.f_code is runtime.own.main else main(*args, **named)

    names["main"] = main_unless_footer


def notice_main(frame: FrameType, event: str, _: object) -> None:
    """Python tells it of every call, until the file has called `main` or cannot do so."""
    global has_started
    if event != "call" or not hasattr(runtime, "main"):
        return
    names, code = vars(runtime.main), frame.f_code
    if code is getattr(names.get("main"), "__code__", None):
        has_started = True
        ignore_further_footers(names)
    if has_started or (code is runtime.own.main and "main" not in code.co_names):
        sys.setprofile(None)


# The analyser imports this module too, only to read its names. It sets no limits.
if runtime.limits:
    builtins.__dict__["random"] = chance.random
    sys.setprofile(notice_main)
    runtime.after_main.append(start_main)
