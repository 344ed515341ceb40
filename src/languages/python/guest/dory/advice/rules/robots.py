"""Karel's and Reeborg's functions in a file that does not import them."""

import ast

from dory.advice.facts import Facts
from dory.advice.mistake import Fix, line_start
from dory.advice.program import library_names
from dory.advice.wording import quote
from dory.files import ABILITIES

OWNERS = {"stanfordkarel": "Karel", "reeborg": "Reeborg"}


def is_an_ability(facts: Facts, name: str, call: ast.Call) -> bool:
    """Dory's `move` takes a direction, so one without is a robot's, unless the file uses `maze`."""
    is_robots_move = name == "move" and not call.args and "maze" not in facts.code.top.variables
    return name in ABILITIES and not is_robots_move


def fitting_modules(facts: Facts) -> list[str]:
    """Those that give the most of the functions that the file calls and lacks."""
    program = facts.program
    lacking = [
        (name, call) for call in facts.code.all(ast.Call) if (name := facts.given(call.func))
    ]
    counts: dict[str, int] = {}
    for module, owner in OWNERS.items():
        if program.has_robot and program.has_karel != (owner == "Karel"):
            continue
        names = library_names(module) or {}
        given = [(name, call) for name, call in lacking if name in names]
        if given and (program.has_robot or not all(is_an_ability(facts, *each) for each in given)):
            counts[module] = len({name for name, _ in given})
    return [module for module, count in counts.items() if count == max(counts.values())]


def import_advice(facts: Facts, name: str, fitting: list[str]) -> tuple[str, Fix | None] | None:
    modules = [module for module in fitting if name in (library_names(module) or {})]
    if not modules:
        return None
    lines = [f"from {module} import *" for module in modules]
    owners = " and ".join(f"{OWNERS[module]}’s" for module in modules)
    message = f"It is one of {owners} functions. Write {' or '.join(map(quote, lines))} at the top."
    if len(fitting) > 1:
        return message, None
    # Python lets nothing stand above an import from `__future__`.
    futures = [node for node in facts.code.all(ast.ImportFrom) if node.module == "__future__"]
    at = line_start(facts.code.file, max([0, *(node.end_lineno or 0 for node in futures)]) + 1)
    return message, (f"Add {quote(lines[0])}", [(at, at, f"{lines[0]}\n")])
