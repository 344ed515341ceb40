"""Things that cannot be done with a value whose kind is known."""

import ast
import re

from dory.advice.code import Scope
from dory.advice.facts import MAX_VALUES, NUMBERS, TYPES, Facts
from dory.advice.mistake import Mistake, change_to
from dory.advice.wording import TYPED_IS_TEXT, did_you_mean, kind_words, nearest, plural, quote
from dory.files import ABILITIES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

# Methods from other languages, and Python's for each.
RENAMED = {
    "push": "append",
    "add": "append",
    "append": "add",
    "toUpperCase": "upper",
    "toLowerCase": "lower",
    "trim": "strip",
    "indexOf": "index",
}
REWRITTEN = {
    **dict.fromkeys(["length", "size", "len"], "len({})"),
    **dict.fromkeys(["includes", "contains", "has", "has_key"], "… in {}"),
    "toString": "str({})",
    "equals": "{} == …",
    "charAt": "{}[…]",
    "forEach": "for item in {}:",
    "shift": "{}.pop(0)",
    "join": "', '.join({})",
}


def missing_members(facts: Facts) -> Iterator[Mistake]:
    """`steps.length`, `steps.push(1)` and `name.uper()`."""
    code = facts.code
    for node in code.all(ast.Attribute):
        kind, name = facts.kind(node.value), node.attr
        if not isinstance(kind, str) or kind not in TYPES or hasattr(TYPES[kind], name):
            continue
        # A variable that starts as 0 may have become a float.
        if kind in NUMBERS and hasattr(float, name):
            continue
        holder, members, fix = code.text(node.value), dir(TYPES[kind]), None
        if holder == "maze" and name in ABILITIES:
            advice = "Your own variable “maze” hides Dory’s maze. Rename the variable."
        elif name in REWRITTEN:
            written = REWRITTEN[name].format(holder)
            advice = f"Python writes {quote(written)}."
            if written.startswith("len(") and kind not in NUMBERS:
                fix = change_to(code.span(code.call_of(node) or node), written)
        else:
            meant = RENAMED[name] if RENAMED.get(name) in members else nearest(name, members)
            advice = did_you_mean(name, meant)
            fix = change_to(code.name_span(node), meant) if meant else None
        message = f"{quote(holder)} is {kind_words(kind)}, which has no {quote('.' + name)}."
        span = code.name_span(node)
        yield Mistake(node, f"{message} {advice}", fix, span=span, raises="AttributeError")


def wrong_sums(facts: Facts) -> Iterator[Mistake]:
    """`'Steps: ' + 3`, `input() - 1` and `n / 0`."""
    code = facts.code
    sums = [(node, node.left, node.right) for node in code.all(ast.BinOp)]
    for node, left, right in sums + [(n, n.target, n.value) for n in code.all(ast.AugAssign)]:
        sign, kinds = type(node.op), (facts.kind(left), facts.kind(right))
        if sign in (ast.Div, ast.FloorDiv, ast.Mod) and kinds[0] in NUMBERS:
            if type(right) is ast.Constant and right.value == 0:
                message = "This divides by zero, which has no answer. Check the number."
                yield Mistake(node, message, raises="ZeroDivisionError")
        text, number = (left, right) if kinds[0] == "str" else (right, left)
        if "str" not in kinds or facts.kind(number) not in NUMBERS or sign in (ast.Mult, ast.Mod):
            continue
        fix = None
        if any(facts.is_typed(each) for each in facts.values(text)):
            message = f"{TYPED_IS_TEXT} To calculate with it, use “int(input(…))”."
        elif sign is ast.Add:
            meant = f"str({code.text(number)})"
            message = (
                f"“+” cannot join text and a number. Write {quote(meant)}, or use an f-string."
            )
            is_words = not str(getattr(text, "value", "")).isdigit() and type(text) is not ast.Name
            if is_words and type(node) is ast.BinOp:
                fix = change_to(code.span(number), meant)
        else:
            message = f"{code.quote(text)} is text. To calculate with it, use “int(…)”."
        yield Mistake(node, message, fix, raises="TypeError")


def wrong_numbers(facts: Facts) -> Iterator[Mistake]:
    """`range(input())`, `for i in 5:` and `int('x')`."""
    code = facts.code
    for call in code.all(ast.Call):
        name = facts.given(call.func)
        for value in call.args if name == "range" else []:
            if facts.kind(value) == "str":
                message = f"“range” needs a whole number, and {code.quote(value)} is text."
                yield Mistake(call, f"{message} Use “int(…)”.", raises="TypeError")
        if name in NUMBERS and len(call.args) == 1 and not call.keywords:
            value = call.args[0]
            if type(value) is ast.Constant and type(value.value) is str:
                try:
                    (int if name == "int" else float)(value.value)
                except ValueError:
                    what = "a whole number" if name == "int" else "a number"
                    message = f"“{name}” needs text that is {what}, and {code.quote(value)} is not."
                    yield Mistake(call, message, raises="ValueError")
    for loop in code.all(ast.For):
        if facts.kind(loop.iter) == "int":
            meant = f"range({code.text(loop.iter)})"
            message = f"A number has no items to loop over. To count, write {quote(meant)}."
            fix = change_to(code.span(loop.iter), meant)
            yield Mistake(loop.iter, message, fix, raises="TypeError")


def fixed_length(facts: Facts, node: ast.expr) -> int | None:
    """Of a list that is written out, and that nothing can change."""
    code, values = facts.code, facts.values(node)
    if len(values) != 1 or not isinstance(values[0], ast.List | ast.Tuple):
        return None
    if len(facts.program.codes) > 1 or len(getattr(code.parent[values[0]], "targets", [])) > 1:
        return None
    uses = code.variable_of[node].uses if type(node) is ast.Name else []
    if len(uses) > MAX_VALUES:
        return None
    for use in uses:
        holder = code.parent[use]
        is_read = type(holder) is ast.Subscript and type(holder.ctx) is ast.Load
        if not (is_read or type(holder) is ast.For or facts.is_call_to(holder, "len", "print")):
            return None
    items = values[0].elts
    return None if any(type(each) is ast.Starred for each in items) else len(items)


def past_the_end(facts: Facts) -> Iterator[Mistake]:
    """`steps[len(steps)]`, and item 3 of three."""
    code = facts.code
    for node in code.all(ast.Subscript):
        index, holder = node.slice, node.value
        if type(index) is ast.Constant and type(index.value) is int:
            length = fixed_length(facts, holder) if facts.kind(holder) else None
            if length is not None and index.value >= length:
                last = f"The first is number 0, so the last is {length - 1}."
                message = f"{code.quote(holder)} has {plural(length, 'item')}."
                advice = last if length else "To add an item, use “append”."
                yield Mistake(node, f"{message} {advice}", raises="IndexError")
        elif type(index) is ast.Call and facts.is_call_to(index, "len") and index.args:
            is_same = type(holder) is ast.Name and holder.id == getattr(index.args[0], "id", "")
            if is_same and facts.kind(holder) in ("list", "str", "tuple"):
                message = "This index is too large by 1, because the first item is number 0."
                advice = f"The last is {quote(f'{code.text(holder)}[-1]')}."
                is_read = type(node.ctx) is ast.Load
                fix = change_to(code.span(index), "-1") if is_read else None
                yield Mistake(node, f"{message} {advice}", fix, raises="IndexError")


def starts_with_value(scope: Scope, text: str) -> bool:
    """As `steps`, `steps + 1` and `maze.get_row()` do, and as `'a': 1` does not."""
    start = re.match(r"(\w+)(?:$|[.\[(]| ?[-+*/%])", text)
    return start is not None and (text.startswith("maze.") or scope.has_value(start[1]))


def missing_f(facts: Facts) -> Iterator[Mistake]:
    """`print("{steps} steps")`, where that name is a variable."""
    code = facts.code
    for call in code.all(ast.Call):
        for node in call.args if facts.is_call_to(call, "print", "input") else []:
            if type(node) is not ast.Constant or type(node.value) is not str:
                continue
            names = [part.partition("}")[0] for part in node.value.split("{")[1:] if "}" in part]
            scope = code.scope_of[call]
            if known := [name for name in names if starts_with_value(scope, name)]:
                message = f"{quote(f'{{{known[0]}}}')} is printed just as it is written."
                advice = "To print the value, put an “f” in front of the quotes."
                text = code.text(node)
                is_plain = text[0] in "'\"" and len(known) == text.count("{") == text.count("}")
                fix = change_to(code.span(node), f"f{text}") if is_plain else None
                yield Mistake(node, f"{message} {advice}", fix)
