"""A file's terms, for finding programs that are alike."""

import ast
import builtins
import io
import keyword
import tokenize
from token import FSTRING_START, NAME, NUMBER, OP, STRING

from dory.files import ABILITIES, File
from dory.ideas import FUNCTIONS, VALUE_METHODS

type Position = tuple[int, int]

ROBOT_WORDS = """
    move turn_left put_beeper pick_beeper paint_corner corner_color_is front_is_clear
    front_is_blocked left_is_clear left_is_blocked right_is_clear right_is_blocked beepers_present
    no_beepers_present beepers_in_bag no_beepers_in_bag facing_north not_facing_north facing_east
    not_facing_east facing_south not_facing_south facing_west not_facing_west run_karel_program
    take put build_wall done think wall_in_front wall_on_right at_goal is_facing_north object_here
    carries_object
"""
GIVEN = {*vars(builtins), *ROBOT_WORDS.split()}
DIRECTIONS = ("left", "right", "up", "down")
# A copier can add or drop these freely.
OPTIONAL = ("(", ")", ";", "{", "}", "pass")


def bound_by(node: ast.AST) -> str | None:
    if isinstance(node, ast.Name):
        return node.id if isinstance(node.ctx, ast.Store) else None
    if isinstance(node, ast.arg):
        return node.arg
    return node.name if isinstance(node, FUNCTIONS) else None


class Layout:
    """What the tree says of a file's tokens. Positions are as the tokenizer counts them."""

    def __init__(self, file: File) -> None:
        self.file = file
        self.bound: set[str | None] = set()
        self.passage_at: dict[int, int] = {}
        # From the start of what does not run, to its end.
        self.idle: dict[Position, Position] = {}
        for node in ast.walk(file.tree):
            self.bound.add(bound_by(node))
            if isinstance(node, FUNCTIONS):
                lines = range(node.lineno, (node.end_lineno or 0) + 1)
                self.passage_at |= dict.fromkeys(lines, node.lineno)
            is_text = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
            if isinstance(node, (ast.Import, ast.ImportFrom, ast.Expr)):
                if is_text or not isinstance(node, ast.Expr):
                    self.idle.update([self.span(node)])
            elif hint := getattr(node, "annotation", None) or getattr(node, "returns", None):
                self.idle.update([self.span(hint)])

    def span(self, node: ast.stmt | ast.expr) -> tuple[Position, Position]:
        def position(line: int, offset: int) -> Position:
            return line, len(self.file.lines[line - 1].encode()[:offset].decode())

        end = position(node.end_lineno or 0, node.end_col_offset or 0)
        return position(node.lineno, node.col_offset), end

    def symbol(self, kind: int, word: str, before: str) -> str | None:
        """A name that a copier can change is "name"."""
        if word in OPTIONAL:
            return None
        if kind in (STRING, FSTRING_START):
            return word[1:-1] if word[1:-1] in DIRECTIONS else "text"
        if kind != NAME:
            return word if kind in (OP, NUMBER) else None
        if before == ".":
            return word if word in ABILITIES or word in VALUE_METHODS else "name"
        is_fixed = keyword.iskeyword(word) or (word in GIVEN and word not in self.bound)
        return word if is_fixed else "name"


def terms_by_passage(text: str) -> list[list[dict[str, object]]]:
    """One for each function and one for the rest."""
    file = File("", text)
    layout = Layout(file)
    starts = [0]
    for line in file.lines:
        starts.append(starts[-1] + len(line.encode("utf-16-le")) // 2 + 1)

    def offset(line: int, column: int) -> int:
        return starts[line - 1] + len(file.lines[line - 1][:column].encode("utf-16-le")) // 2

    found: dict[int, list[dict[str, object]]] = {}
    before, line_before, idle_until = "", 0, (0, 0)
    try:
        for kind, word, start, end, _ in tokenize.generate_tokens(io.StringIO(text).readline):
            symbol = layout.symbol(kind, word, before)
            if symbol is None and word not in OPTIONAL:
                continue
            passage = found.setdefault(layout.passage_at.get(start[0], 0), [])
            if start in layout.idle:
                idle_until = layout.idle[start]
                # The mark in front of a type hint goes with it.
                if passage and before in (":", "->") and line_before == start[0]:
                    passage.pop()
            if symbol and start >= idle_until:
                passage.append({"symbol": symbol, "start": offset(*start), "end": offset(*end)})
            before, line_before = word, end[0]
    except tokenize.TokenError, SyntaxError:
        # A broken file is compared as far as it can be read.
        pass
    return list(found.values())
