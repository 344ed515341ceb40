"""A program's files, parsed."""

import ast

from _dory import ask

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

# With the fields of `Problem`, in program/problem.ts.
type Problem = dict[str, object]

# The host fills these once. An ability has the fields of `Ability`, and `name` in snake case.
ABILITIES: dict[str, dict[str, Any]] = {}
MODULES: list[str] = []
COLORS: list[str] = []


class File:
    def __init__(self, name: str, text: str) -> None:
        self.name = name
        self.text = text
        self.lines = text.split("\n")
        self.tree = ast.Module([], [])
        self.error: SyntaxError | None = None
        try:
            self.tree = ast.parse(text.removeprefix("\ufeff"), name)
        except SyntaxError as error:
            self.error = error

    def column(self, line: int, offset: int) -> int:
        """The tree counts bytes of UTF-8 from 0, and the editor units of UTF-16 from 1."""
        text = self.lines[line - 1]
        if text.isascii():
            return offset + 1
        return len(text.encode()[:offset].decode(errors="ignore").encode("utf-16-le")) // 2 + 1

    def place(self, node: ast.stmt | ast.expr) -> dict[str, object]:
        column = self.column(node.lineno, node.col_offset)
        return {"file": self.name, "line": node.lineno, "column": column}

    def requests(self) -> list[str]:
        """The dotted name of each module that an import may need, packages first."""
        found = []
        for node in statements(self.tree):
            if isinstance(node, ast.Import):
                wanted = [("", alias.name) for alias in node.names]
            elif isinstance(node, ast.ImportFrom):
                inside = f"{node.module}." if node.module else ""
                wanted = [("." * node.level, inside + alias.name) for alias in node.names]
            else:
                continue
            for dots, name in wanted:
                parts = name.removesuffix(".*").split(".")
                found += [dots + ".".join(parts[: end + 1]) for end in range(len(parts))]
        return list(dict.fromkeys(found))


def statements(node: ast.AST) -> Iterator[ast.stmt]:
    """All of them below this node, in the order of the text. It is far quicker than `ast.walk`."""
    for field in ("body", "handlers", "cases", "orelse", "finalbody"):
        for child in getattr(node, field, ()):
            if isinstance(child, ast.stmt):
                yield child
            yield from statements(child)


class TooLarge(Exception):
    """Its argument is the file that goes past the limit."""


def read_program(entry: str, text: str, most_bytes: int) -> tuple[list[File], list[str]]:
    """The entry and the files that it leads to, and the names that lead to no file."""
    texts, files, others = {entry: text}, [], []
    names = [entry]
    for name in names:
        most_bytes -= len(texts[name].encode())
        if most_bytes < 0:
            raise TooLarge(name)
        files.append(File(name, texts[name]))
        for request in files[-1].requests():
            found = ask(0, name, request)
            if not found:
                others.append(request)
            elif found[0] not in texts:
                texts[found[0]] = found[1]
                names.append(found[0])
    return files, others
