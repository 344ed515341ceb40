"""A mistake in a file's text, and the problem that the editor shows for it."""

import ast

from dory.files import File, Problem

# Places in `File.text`, as Python counts them.
type Span = tuple[int, int]
type Edit = tuple[int, int, str]
type Fix = tuple[str, list[Edit]]
type Located = ast.stmt | ast.expr | ast.arg | ast.alias


def line_start(file: File, line: int) -> int:
    """Python is given the text without its byte order mark."""
    if line <= 1:
        return int(file.text.startswith("\ufeff"))
    return min(sum(map(len, file.lines[: line - 1])) + line - 1, len(file.text))


def span_of(file: File, node: Located) -> Span:
    def index(line: int, utf8_offset: int) -> int:
        start = line_start(file, line)
        before = file.text[start : start + utf8_offset].encode()[:utf8_offset]
        return start + len(before.decode(errors="ignore"))

    end = index(node.end_lineno or node.lineno, node.end_col_offset or 0)
    return index(node.lineno, node.col_offset), end


def change_to(span: Span, text: str) -> Fix:
    return (f"Change to “{text}”" if text else "Remove it"), [(*span, text)]


def units(text: str) -> int:
    """The editor counts in UTF-16."""
    return len(text) if text.isascii() else len(text) + sum(each > "\uffff" for each in text)


def problem_at(file: File, kind: str, span: Span, message: str, fix: Fix | None = None) -> Problem:
    text, (start, end) = file.text, span
    problem: Problem = {
        "kind": kind,
        "file": file.name,
        "line": text.count("\n", 0, start) + 1,
        "column": units(text[text.rfind("\n", 0, start) + 1 : start]) + 1,
        "length": max(1, units(text[start:end].partition("\n")[0])),
        "message": message,
    }
    if fix:
        edits = [
            {"start": units(text[:a]), "end": units(text[:b]), "text": t} for a, b, t in fix[1]
        ]
        problem["fix"] = {"title": fix[0], "edits": edits}
    return problem


class Mistake:
    """What a rule finds. `raises` names the error that running `at` ends in, if it does."""

    def __init__(
        self,
        at: Located,
        message: str,
        fix: Fix | None = None,
        *,
        span: Span | None = None,
        raises: str | None = None,
        cause: dict[str, object] | None = None,
    ) -> None:
        self.at, self.message, self.fix = at, message, fix
        self.span, self.raises, self.cause = span, raises, cause
