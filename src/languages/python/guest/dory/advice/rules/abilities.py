"""Wrong uses of `maze`."""

import ast
import re

from dory.advice.facts import Facts
from dory.advice.mistake import Mistake, change_to
from dory.advice.wording import did_you_mean, letters, nearest, quote
from dory.files import ABILITIES, COLORS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

GO = "(go|move|swim|step|walk)?(to)?"
THING = "(shell|beeper|ball|token|object)?"
# What learners call an ability when they guess its name, without capitals or “_”.
GUESSES = [
    (f"{GO}(left|west)", "move_left"),
    (f"{GO}(right|east)", "move_right"),
    (f"{GO}(up|north)", "move_up"),
    (f"{GO}(down|south)", "move_down"),
    ("go|swim|step|walk", "move"),
    ("(go|move|swim|step|walk)(forwards?|ahead)?", "forward"),
    ("(turn|rotate)?left", "turn_left"),
    ("(turn|rotate)?right", "turn_right"),
    (f"(take|pick|pickup|collect){THING}", "take_shell"),
    (f"(put|drop|place){THING}", "put_shell"),
    ("facing|(get)?(heading|direction)", "get_facing"),
    ("width", "get_width"),
    ("height", "get_height"),
    ("row|(get)?y", "get_row"),
    ("column|(get)?(col|x)", "get_column"),
    ("(is)?(done|finished|over|solved)|(found|at)nemo", "is_done"),
    ("(look|see|check|can(move|go|swim)|is(wall|shark|blocked|free|clear)).*", "look"),
    ("frontis(clear|blocked)|wallinfront", "look_ahead"),
]
DIRECTIONS = ["left", "right", "up", "down"]
SIGHTS = ["water", "wall", "shark", "jellyfish", "nemo", "pearl", "edge"]
WORDS = {"sight": SIGHTS, "facing": DIRECTIONS}
LEADS = {"sight": "What Dory sees is one of", "facing": "The way that Dory faces is one of"}


def ability_meant(name: str, offered: list[str]) -> str | None:
    """Of several, one that is on offer."""
    word = letters(name)
    found = [each for each in ABILITIES if letters(each) == word]
    found = found or [ability for pattern, ability in GUESSES if re.fullmatch(pattern, word)]
    found = found or [each for each in [nearest(name, ABILITIES)] if each]
    return next((each for each in found if each in offered), found[0] if found else None)


def not_offered(name: str) -> str:
    return (
        f"This lesson does not offer maze.{name}(). The lesson's reference lists what Dory can do."
    )


def wrong_abilities(facts: Facts) -> Iterator[Mistake]:
    """`maze.moveRight()`, `maze.go_left()`, and abilities that the lesson does not offer."""
    code, offered = facts.code, facts.program.offered
    for node in code.all(ast.Attribute):
        name = node.attr
        if name in offered or name in facts.program.stored or name.startswith("__"):
            continue
        if facts.kind(node.value) != "maze":
            continue
        span = code.name_span(node)
        if name in ABILITIES:
            cause: dict[str, object] = {"kind": "not-offered", "name": name}
            yield Mistake(node, not_offered(name), span=span, cause=cause)
            continue
        meant, fix = ability_meant(name, offered), None
        advice = f"You can use: {', '.join(offered)}."
        if meant and meant in offered:
            takes = bool(ABILITIES[meant]["parameters"])
            advice = did_you_mean(name, meant, f"maze.{meant}({'…' if takes else ''})")
            call = code.call_of(node)
            # `look` answers a question such as `is_wall`, but not with True or False.
            is_question = meant.startswith("look") and not name.lower().startswith("lo")
            if takes == bool(call and call.args) and not is_question:
                fix = change_to(span, meant if call else f"{meant}()")
        message = f"The maze has no {quote(name)}. {advice}"
        yield Mistake(node, message, fix, span=span, raises="AttributeError")


def quoted_variable(facts: Facts, node: ast.expr, words: list[str]) -> Mistake | None:
    """`maze.move("way")`, where `way` is a variable and is not one of the words that fit."""
    name = node.value if type(node) is ast.Constant else None
    if (
        type(name) is not str
        or name.lower() in words
        or not facts.code.scope_of[node].has_value(name)
    ):
        return None
    message = f"In quotes, {quote(name)} is only text. To use the variable, remove the quotes."
    return Mistake(node, message, change_to(facts.code.span(node), name))


def wrong_word(facts: Facts, node: ast.expr, words: list[str], lead: str) -> Iterator[Mistake]:
    if mistake := quoted_variable(facts, node, words):
        yield mistake
    elif type(node) is ast.Constant and type(node.value) is str and node.value not in words:
        meant = nearest(node.value, words)
        mark = facts.code.text(node)[-1]
        fix = change_to(facts.code.span(node), f"{mark}{meant}{mark}") if meant else None
        listed = ", ".join(f"'{word}'" for word in words)
        yield Mistake(node, f"{lead} {listed}, and never {quote(node.value)}.", fix)


def wrong_calls(facts: Facts) -> Iterator[Mistake]:
    """`maze.move('north')`, `if maze.look('up'):`, and a sensor whose answer is not used."""
    code = facts.code
    for call in code.all(ast.Call):
        ability = facts.ability(call.func)
        if not ability or ability["name"] not in facts.program.offered:
            continue
        name, result = ability["name"], ability["result"]
        if call.args and [each["type"] for each in ability["parameters"]] == ["direction"]:
            yield from wrong_word(facts, call.args[0], DIRECTIONS, "A direction is one of")
        if (
            name == "paint"
            and call.args
            and (mistake := quoted_variable(facts, call.args[0], COLORS))
        ):
            yield mistake
        if result in LEADS and code.is_condition(call):
            word = WORDS[result][0]
            message = f"This gives a word, such as '{word}', and any word counts as true."
            yield Mistake(call, f"{message} Compare it, as in “… == '{word}'”.")
        only_asks = result not in ("boolean", "nothing") or name.startswith(("is_", "are_"))
        if only_asks and code.is_discarded(call):
            message = f"{code.quote(call)} only returns an answer, and nothing here uses it."
            yield Mistake(call, f"{message} Keep it in a variable, or test it with “if”.")


def wrong_answers(facts: Facts) -> Iterator[Mistake]:
    """`maze.look('up') == 'Wall'`."""

    def check(asked: ast.expr, words: list[ast.expr]) -> Iterator[Mistake]:
        found = [facts.ability(getattr(each, "func", each)) for each in facts.values(asked)]
        results = {ability["result"] if ability else "" for ability in found}
        if len(results) == 1 and (result := results.pop()) in LEADS:
            for word in words:
                yield from wrong_word(facts, word, WORDS[result], LEADS[result])

    for node in facts.code.all(ast.Compare):
        left, right = node.left, node.comparators[0]
        if type(node.ops[0]) in (ast.Eq, ast.NotEq):
            yield from check(right, [left]) if type(left) is ast.Constant else check(left, [right])
        elif isinstance(right, ast.List | ast.Tuple | ast.Set):
            yield from check(left, right.elts)
    for node in facts.code.all(ast.Match):
        patterns = [case.pattern for case in node.cases]
        parts = [part for each in patterns for part in getattr(each, "patterns", [each])]
        yield from check(node.subject, [p.value for p in parts if type(p) is ast.MatchValue])
