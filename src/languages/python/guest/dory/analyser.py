"""Reads and compiles a program, and runs none of it. analyser.ts calls these functions."""

import _warnings
import ast

from dory import files as known
from dory.advice.syntax import explain_syntax
from dory.advice.warnings import find_warnings
from dory.files import File, TooLarge, read_program, statements
from dory.ideas import FUNCTIONS, count_statements
from dory.instrument import Instrumenter
from dory.passages import terms_by_passage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

most_bytes = 0


def prepare(
    abilities: list[dict[str, Any]], modules: list[str], colors: list[str], program_bytes: int
) -> None:
    global most_bytes
    most_bytes = program_bytes
    known.ABILITIES.update({ability["name"]: ability for ability in abilities})
    known.MODULES.extend(modules)
    known.COLORS.extend(colors)
    # The compiler would warn of each call to the host, and there is no console to do it on.
    _warnings.filters.insert(0, ("ignore", None, Warning, None, 0))


def refusal(file: str, message: str) -> dict[str, Any]:
    problem = {"kind": "compile", "file": file, "line": 1, "column": 1, "message": message}
    return {"problem": problem, "warnings": []}


def examine(
    entry: str, text: str, offered: list[str], called: list[str] | None, builds: bool
) -> dict[str, Any]:
    try:
        files, others = read_program(entry, text, most_bytes)
        for file in files:
            try:
                # Some mistakes, such as a `return` outside any function, are found only here.
                compile(file.tree, file.name, "exec")
            except SyntaxError as error:
                file.error = error
            if file.error:
                return {"problem": explain_syntax(file, file.error), "warnings": []}
        review = {"problem": None, "warnings": find_warnings(files, offered, called)}
        return {**review, "built": built(files, others)} if builds else review
    except TooLarge as error:
        limit = "A program's files can be at most 200 kB together, and these are larger."
        return refusal(error.args[0], limit)
    except RecursionError, MemoryError:
        advice = "Split it into smaller statements."
        return refusal(entry, f"This code is nested too deeply to be read. {advice}")


def built(files: list[File], others: list[str]) -> dict[str, object]:
    counts = count_statements(files)
    made = Instrumenter()
    program = {
        "entry": files[0].name,
        "files": {file.name: made.compile(file) for file in files},
        "imports": [name for name in others if name.partition(".")[0] in known.MODULES],
        "rules": made.rules,
        "scopes": [scope.in_sight() for scope in made.scopes],
    }
    return {"program": program, "sites": made.sites, "probes": made.probes, "statements": counts}


def review(entry: str, text: str, offered: list[str], called: list[str] | None) -> dict[str, Any]:
    return examine(entry, text, offered, called, builds=False)


def build(entry: str, text: str, offered: list[str], called: list[str] | None) -> dict[str, Any]:
    return examine(entry, text, offered, called, builds=True)


def read_imported(entry: str, text: str) -> None:
    try:
        read_program(entry, text, most_bytes)
    except TooLarge, RecursionError, MemoryError:
        # The compiler meets the same problem, and reports it as the program's.
        return


def outline(text: str) -> dict[str, object] | None:
    """A whole program does more than define things, or has a `main`. None if it cannot be read."""
    file = File("", text)
    defining = (*FUNCTIONS, ast.ClassDef, ast.Import, ast.ImportFrom, ast.Assign, ast.AnnAssign)
    runs = any(
        getattr(node, "name", "") == "main"
        or not (isinstance(node, defining) or isinstance(getattr(node, "value", 0), ast.Constant))
        for node in file.tree.body
    )
    return None if file.error else {"hasDefault": runs, "requests": file.requests()}


def pause_lines(text: str, lines: list[int]) -> list[int | None]:
    """The start of the statement that each line is part of, or else the next statement's."""
    file = File("", text)
    if file.error:
        return list(lines)
    ends = {}
    for node in statements(file.tree):
        if not (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)):
            parts = [part for part in ast.iter_child_nodes(node) if isinstance(part, ast.expr)]
            has_body = hasattr(node, "body") or isinstance(node, ast.Match)
            last = [each.end_lineno or 0 for each in (parts if has_body else [node])]
            ends[node.lineno] = max([node.lineno, *last])
    last_start = max(ends, default=None)
    return [
        min((at for at, end in ends.items() if end >= line), default=last_start) for line in lines
    ]


def passages(text: str) -> list[list[dict[str, object]]]:
    return terms_by_passage(text)
