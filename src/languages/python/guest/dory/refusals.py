"""Plain messages for what the sandbox lacks. Avoiding them gains nothing: it is not there."""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, NoReturn

    from dory.own_files import OwnFiles

# Those that a program may import, besides its own files.
MODULES: list[str] = []
OUTSIDE = "A program here can use only the maze, the console and its own files."


class Refused(Exception):
    """Its text is the whole message."""


class RefusedImport(Refused, ModuleNotFoundError):
    pass


class RefusedFile(Refused, OSError):
    pass


def no_such_module(name: str) -> str:
    if name == "maze":
        return "There is no module “maze”. Remove this line: “maze” works without an import."
    own = "" if name in sys.stdlib_module_names else f", and no file “{name}.py” of your own"
    offered = "You can import modules such as math, random and collections."
    return f"There is no module “{name}” here{own}. {OUTSIDE} {offered}"


def refuse_open(*_: object, **__: object) -> NoReturn:
    raise RefusedFile(f"“open” does not work here, since there is no disk. {OUTSIDE}")


def refuse_text_as_code(*_: object, **__: object) -> NoReturn:
    raise Refused(
        "“eval”, “exec” and “compile” do not work here, since Check and the debugger could not"
        " follow that code. To turn text into a number, use “int(…)” or “float(…)”."
    )


def replacements(own: OwnFiles) -> dict[str, object]:
    """For the built-in functions that the program's own files see."""

    def checked_import(
        name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0
    ) -> object:
        top = name.partition(".")[0]
        # Python's C code comes through here too when it needs a module, and alone passes a list.
        if level or top in MODULES or isinstance(fromlist, list) or own.find_spec(top):
            return __import__(name, globals, locals, fromlist, level)
        if top == "os" and "stanfordkarel" in sys.modules:
            from stanfordkarel import paths

            return paths.path if name == "os.path" and fromlist else paths.os
        raise RefusedImport(no_such_module(top), name=top)

    as_code = dict.fromkeys(["eval", "exec", "compile"], refuse_text_as_code)
    return {"__import__": checked_import, "open": refuse_open, **as_code}
