"""What a program's files, its lesson and the modules that it imports give to each file."""

import ast
import builtins

from dory.advice.code import Code, Variable
from dory.files import MODULES, File

KARELS = ("karel", "stanfordkarel")
ROBOTS = (*KARELS, "reeborg")
GIVEN = {*vars(builtins), "maze", "Maze", "Pearl", "Hunter", "exit", "quit"}


def library_names(module: str) -> dict[str, object] | None:
    """What `import *` takes from it."""
    if module.partition(".")[0] not in MODULES:
        return None
    try:
        loaded = __import__(module, fromlist=["*"])
    except ImportError:
        return None
    public = [name for name in vars(loaded) if not name.startswith("_")]
    return {name: getattr(loaded, name) for name in getattr(loaded, "__all__", public)}


class Starred:
    """What a file gets through `import *`, or from Karel."""

    def __init__(self) -> None:
        # Each is a variable of the program's, or a value of the library's.
        self.names: dict[str, object] = {}
        self.robot_names: set[str] = set()
        self.is_complete = True


class Program:
    def __init__(self, files: list[File], offered: list[str], called: list[str] | None) -> None:
        self.codes = [Code(file) for file in files]
        self.offered, self.called = offered, called
        self.root = files[0].name[: files[0].name.rfind("/") + 1]
        # Whatever is given a value after a dot, anywhere, may be on any object.
        self.stored = {
            node.attr
            for code in self.codes
            for node in code.all(ast.Attribute)
            if type(node.ctx) is not ast.Load
        }
        imported = {request.partition(".")[0] for file in files for request in file.requests()}
        self.has_robot = not imported.isdisjoint(ROBOTS)
        self.has_karel = not imported.isdisjoint(KARELS)
        self.members: dict[str, list[tuple[ast.ClassDef, ast.AST]]] = {}
        for scope in (scope for code in self.codes for scope in code.scopes):
            if type(scope.node) is ast.ClassDef:
                for name, variable in scope.variables.items():
                    found = [(scope.node, binding) for binding in variable.bindings]
                    self.members.setdefault(name, []).extend(found)
        self._starred: dict[Code, Starred] = {}

    def has_own(self, module: str) -> bool:
        stem = self.root + module
        return any(code.file.name.startswith((f"{stem}.py", f"{stem}/")) for code in self.codes)

    def code_of(self, node: ast.ImportFrom, importer: Code) -> Code | None:
        folder = importer.file.name.split("/")[: -node.level] if node.level else []
        stem = "/".join([*folder, *(node.module or "").split(".")]).strip("/")
        stem = stem if node.level else self.root + stem
        names = (f"{stem}.py", f"{stem}/__init__.py")
        return next((code for code in self.codes if code.file.name in names), None)

    def is_started_by_karel(self, code: Code) -> bool:
        """Karel then gives the file every command, whichever of them it imports."""
        main = code.top.variables.get("main")
        if not (self.has_karel and code is self.codes[0] and main and main.bindings):
            return False
        return not any(code.call_of(use) and code.scope_of[use] is code.top for use in main.uses)

    def starred(self, code: Code) -> Starred:
        if code in self._starred:
            return self._starred[code]
        found = self._starred[code] = Starred()
        if self.is_started_by_karel(code):
            found.names |= library_names("stanfordkarel.commands") or {}
            found.robot_names |= set(found.names)
        for node in code.all(ast.ImportFrom):
            if node.names[0].name != "*":
                continue
            if other := self.code_of(node, code):
                inner = self.starred(other)
                own: dict[str, Variable] = other.top.variables
                found.names |= inner.names | {name: v for name, v in own.items() if v.bindings}
                found.robot_names |= inner.robot_names
                found.is_complete &= inner.is_complete
            elif not node.level and (names := library_names(node.module or "")) is not None:
                found.names |= names
                if (node.module or "").partition(".")[0] in ROBOTS:
                    found.robot_names |= set(names)
            else:
                found.is_complete = False
        return found
