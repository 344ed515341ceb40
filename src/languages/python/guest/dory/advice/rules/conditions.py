"""Tests that do not ask what they seem to, and lines that do nothing."""

import ast

from dory.advice.facts import NEW_TEXT, NUMBERS, Facts
from dory.advice.mistake import Mistake
from dory.advice.wording import TYPED_IS_TEXT, quote

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


def is_word_or_number(node: ast.expr) -> bool:
    return type(node) is ast.Constant and type(node.value) in (str, int, float)


def half_comparisons(facts: Facts) -> Iterator[Mistake]:
    """`x == 'a' or 'b'` and `x == ('a' or 'b')`."""
    code = facts.code
    for node in code.all(ast.BoolOp):
        first, *rest = node.values
        word = "or" if type(node.op) is ast.Or else "and"
        if is_word_or_number(first) and (
            type(code.parent[node]) is ast.Compare or type(rest[-1]) is ast.Compare
        ):
            message = f"“{word}” joins whole tests, and {code.quote(first)} alone is not one."
            yield Mistake(node, f"{message} Write each comparison in full: “n == 1 {word} n == 2”.")
        if type(first) is not ast.Compare or len(first.ops) > 1:
            continue
        alone = [each for each in rest if is_word_or_number(each)]
        compared = first.comparators[0]
        if not alone or type(first.ops[0]) not in (ast.Eq, ast.NotEq):
            continue
        is_alike = word == "or" and facts.kind(compared) == facts.kind(alone[0])
        if not code.is_condition(node) and not is_alike:
            continue
        is_equal = type(first.ops[0]) is ast.Eq
        # Any other call may answer differently the second time.
        calls = [each for each in ast.walk(first.left) if type(each) is ast.Call]
        is_steady = all((facts.ability(each.func) or {}).get("sensor") for each in calls)
        start = f"{code.text(first.left) if is_steady else 'answer'} {'==' if is_equal else '!='} "
        whole = quote(start + code.text(alone[0]))
        message = f"{code.quote(alone[0])} is not compared with anything."
        message += f" Each side of “{word}” needs a whole test: {whole}."
        fix = None
        if not is_steady:
            message += f" First write {quote(f'answer = {code.text(first.left)}')}."
        if is_equal != (word == "or"):
            message += f" Join the tests with “{'or' if is_equal else 'and'}”."
        elif is_steady:
            places = [code.span(each)[0] for each in alone]
            fix = f"Change to {whole}", [(at, at, start) for at in places]
        yield Mistake(alone[0], message, fix)


def text_against_number(facts: Facts) -> Iterator[Mistake]:
    """`input() == 3` and `age > 12`, where `age` was typed."""
    code = facts.code
    for node in code.all(ast.Compare):
        sides = [node.left, *node.comparators]
        for sign, left, right in zip(node.ops, sides, sides[1:], strict=False):
            is_order = type(sign) in (ast.Lt, ast.LtE, ast.Gt, ast.GtE)
            if not is_order and type(sign) not in (ast.Eq, ast.NotEq):
                continue
            text, number = (left, right) if facts.kind(right) in NUMBERS else (right, left)
            if facts.kind(number) not in NUMBERS:
                continue
            # A variable may start as another number, to get a loop going.
            first, *later = facts.values(text) or [text]
            is_start = type(first) is ast.Constant and not is_order and bool(later)
            is_start = is_start and ast.dump(first) != ast.dump(number)
            if all(facts.is_typed(each) for each in (later if is_start else [first, *later])):
                effect = "cannot be compared with" if is_order else "is never equal to"
                message = f"{TYPED_IS_TEXT} Text {effect} a number. Use “int(input(…))”."
            elif is_order and facts.kind(text) == "str":
                message = f"{code.quote(text)} is text, which cannot be compared with a number."
                message += " Turn it into a number with “int(…)”."
            else:
                continue
            yield Mistake(node, message, raises="TypeError" if is_order else None)


def idle_lines(facts: Facts) -> Iterator[Mistake]:
    """`steps == 0`, `steps + 1`, `++steps` and `name.lower()`, each as a whole statement."""
    code = facts.code
    for statement in code.all(ast.Expr):
        node = statement.value
        # Under `try`, a line may be there only to see whether it fails.
        if type(code.parent[statement]) is ast.Try:
            continue
        advice = "Keep it in a variable, or put “return” in front of it."
        if type(node) is ast.Compare and type(node.ops[0]) is ast.Eq:
            advice = (
                "To give a variable a value, write one “=”. To return it, write “return” first."
            )
        elif type(node) is ast.UnaryOp and type(node.operand) is ast.UnaryOp:
            advice = "Python has no “++” or “--”. Write “+= 1” or “-= 1” after the name."
        elif type(node) is ast.Call and type(node.func) is ast.Attribute:
            if node.func.attr not in NEW_TEXT or facts.kind(node.func.value) != "str":
                continue
            advice = "It does not change the old text. Keep the new text in a variable."
        elif type(node) is ast.BinOp:
            is_sum = type(node.op) in (ast.Add, ast.Sub, ast.Mult, ast.Div)
            if not is_sum or any(type(each) is ast.Call for each in ast.walk(node)):
                continue
        elif type(node) is not ast.Compare:
            continue
        yield Mistake(node, f"{code.quote(node)} has a result, but nothing uses it. {advice}")
