"""A file's terms, for finding programs that are alike."""

import ast
import builtins
import io
import keyword
import tokenize

from dory.files import ABILITIES, File, statements
from dory.ideas import FUNCTIONS, VALUE_METHODS

SKIPPED = (tokenize.COMMENT, tokenize.NL, tokenize.NEWLINE, tokenize.INDENT, tokenize.ENDMARKER)


def terms_by_passage(text: str) -> list[list[dict[str, object]]]:
    """One for each function and one for the rest. A name that a copier can change is "name"."""
    file = File("", text)
    passage_of: dict[int, int | None] = {}
    for number, node in enumerate(statements(file.tree), 1):
        is_text = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
        is_ignored = is_text or isinstance(node, ast.Import | ast.ImportFrom)
        if is_ignored or isinstance(node, FUNCTIONS):
            lines = range(node.lineno, (node.end_lineno or 0) + 1)
            passage_of |= dict.fromkeys(lines, None if is_ignored else number)

    starts = [0]
    for line in file.lines:
        starts.append(starts[-1] + len(line.encode("utf-16-le")) // 2 + 1)
    fixed = {*keyword.kwlist, *vars(builtins), *VALUE_METHODS, *ABILITIES, "maze"}
    found: dict[int, list[dict[str, object]]] = {}
    try:
        for kind, word, start, end, _ in tokenize.generate_tokens(io.StringIO(text).readline):
            passage = passage_of.get(start[0], 0)
            if kind in SKIPPED or kind == tokenize.DEDENT or passage is None:
                continue
            is_kept = kind in (tokenize.OP, tokenize.NUMBER) or word in fixed
            symbol = word if is_kept else "name" if kind == tokenize.NAME else "text"
            span = {"start": starts[start[0] - 1] + start[1], "end": starts[end[0] - 1] + end[1]}
            found.setdefault(passage, []).append({"symbol": symbol, **span})
    except (tokenize.TokenError, SyntaxError):
        # A broken file is compared as far as it can be read.
        pass
    return list(found.values())
