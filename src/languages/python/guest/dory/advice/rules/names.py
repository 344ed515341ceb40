"""Names that mean nothing, and modules that are not there."""

import ast
import sys

from dory.advice.facts import Facts
from dory.advice.mistake import Fix, Mistake, change_to
from dory.advice.program import GIVEN
from dory.advice.rules.abilities import DIRECTIONS, SIGHTS, not_offered
from dory.advice.rules.robots import fitting_modules, import_advice
from dory.advice.wording import did_you_mean, letters, nearest, quote
from dory.files import ABILITIES, COLORS, MODULES
from dory.refusals import no_such_module

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

# Names from other languages, and Python's for each.
FOREIGN = {
    "true": "True",
    "false": "False",
    "null": "None",
    "undefined": "None",
    "nil": "None",
    "this": "self",
    "console.log": "print",
    "System.out.println": "print",
    "println": "print",
    "alert": "print",
    "prompt": "input",
    "raw_input": "input",
    "xrange": "range",
    "parseInt": "int",
    "parseFloat": "float",
    "Number": "float",
    "String": "str",
    "Math.max": "max",
    "Math.min": "min",
    "Math.abs": "abs",
}
# The module of each name that beginners use without its import.
HOMES = {
    **dict.fromkeys(["randint", "choice", "shuffle"], "random"),
    **dict.fromkeys(["sqrt", "floor", "ceil", "pi"], "math"),
    **dict.fromkeys(["deque", "defaultdict", "Counter"], "collections"),
    "dataclass": "dataclasses",
    "sleep": "time",
}
TURNS = {"turnright": "three times", "turnaround": "twice"}

type Advice = tuple[str, Fix | None]


def from_elsewhere(facts: Facts, node: ast.Name) -> Advice | None:
    code, name, whole = facts.code, node.id, node
    while name not in FOREIGN and type(holder := code.parent[whole]) is ast.Attribute:
        name, whole = f"{name}.{holder.attr}", holder
    if name in FOREIGN:
        message = f"Python writes {quote(name)} as {quote(FOREIGN[name])}."
        return message, change_to(code.span(whole), FOREIGN[name])
    if node.id.lower() in MODULES and type(code.parent[node]) is ast.Attribute:
        if (known := code.top.variables.get(node.id.lower())) and known.bindings:
            return None
        return f"To use that module, write “import {node.id.lower()}” at the top.", None
    return None


def of_the_maze(facts: Facts, node: ast.Name) -> Advice | None:
    code, name = facts.code, node.id
    if facts.starred.robot_names:
        made = [each.name for each in code.top.variables.values() if each.bindings]
        times = TURNS.get(letters(name))
        if times and letters(name) not in map(letters, [*made, *facts.starred.names]):
            return f"Write “def {name}():”, and call “turn_left()” {times} in it.", None
        return None
    meant = next((each for each in ABILITIES if letters(each) == letters(name)), None)
    if meant and code.call_of(node):
        if meant not in facts.program.offered:
            return not_offered(meant), None
        message = f"Dory’s abilities belong to the maze. Write {quote(f'maze.{meant}(…)')}."
        shown = message if ABILITIES[meant]["parameters"] else message.replace("…", "")
        return shown, change_to(code.span(node), f"maze.{meant}")
    holder = code.parent[node]
    if type(holder) is ast.Attribute and holder.attr in ABILITIES:
        return "Dory’s abilities belong to “maze”.", change_to(code.span(node), "maze")
    is_value = type(holder) in (ast.Call, ast.Compare) and not code.call_of(node)
    if is_value and name in (*DIRECTIONS, *SIGHTS, *COLORS):
        return f"If you mean the word itself, put it in quotes: '{name}'.", change_to(
            code.span(node), f"'{name}'"
        )
    return None


def of_the_object(facts: Facts, node: ast.Name) -> Advice | None:
    code = facts.code
    owner = next((each for each in code.around(node) if type(each) is ast.ClassDef), None)
    if not owner:
        return None
    if node.id == "self":
        return "Write “self” as the method’s first parameter, as in “def swim(self):”.", None
    members = next(scope.own for scope in code.scopes if scope.node is owner)
    if node.id in members or node.id in facts.program.stored:
        has_self = "self" in code.scope_of[node].own
        fix = change_to(code.span(node), f"self.{node.id}") if has_self else None
        return f"To use the one that belongs to the object, write {quote(f'self.{node.id}')}.", fix
    return None


def out_of_sight(facts: Facts, node: ast.Name) -> Advice | None:
    for scope in facts.code.scopes:
        if type(scope.node) is ast.FunctionDef and node.id in scope.own:
            where = f"The one in {quote(scope.node.name)} exists only inside that function."
            return f"{where} To use it here, return it or pass it as a parameter.", None
    for code in facts.program.codes[1:]:
        if (variable := code.top.variables.get(node.id)) and variable.bindings:
            return f"Import it from {code.file.name} first.", None
    return None


def misspelt(facts: Facts, node: ast.Name) -> Advice:
    code, name = facts.code, node.id
    scope, known = code.scope_of[node], list(facts.starred.names)
    while scope:
        if type(scope.node) is not ast.ClassDef:
            known += [each.name for each in scope.variables.values() if each.bindings]
        scope = scope.outer
    meant = nearest(name, known)
    if not meant and name in HOMES:
        return f"Write “from {HOMES[name]} import {name}” at the top.", None
    # A built-in function is meant only where it is called.
    given = sorted(GIVEN) if code.call_of(node) else ["maze", "True", "False", "None"]
    if meant := meant or nearest(name, given):
        return did_you_mean(name, meant), change_to(code.span(node), meant)
    if code.call_of(node):
        return "Check the spelling, or make it first with “def”.", None
    return "Check the spelling, or give it a value first. If it is text, put it in quotes.", None


def unknown_names(facts: Facts) -> Iterator[Mistake]:
    code = facts.code
    marks = [mark for node in code.all(ast.ClassDef) for mark in node.decorator_list]
    spills = any(facts.library_name(mark) == "enum.global_enum" for mark in marks)
    if not facts.starred.is_complete or facts.hides_names or spills:
        return
    generic = {each.name for kind in (ast.TypeVar, ast.ParamSpec) for each in code.all(kind)}
    robots: list[str] | None = None
    for name, variable in code.top.variables.items():
        if variable.bindings or name in GIVEN or name in facts.starred.names:
            continue
        if name.startswith("__") or name in generic:
            continue
        for node in variable.uses:
            if code.is_lazy(node):
                continue
            # Karel gives this function to every file, as stanfordkarel/chance.py explains.
            if name == "random" and facts.program.has_karel and code.call_of(node):
                continue
            robots = fitting_modules(facts) if robots is None else robots
            found = (
                from_elsewhere(facts, node)
                or of_the_object(facts, node)
                or import_advice(facts, name, robots)
                or of_the_maze(facts, node)
                or out_of_sight(facts, node)
            )
            advice, fix = found or misspelt(facts, node)
            message = f"There is nothing called {quote(name)}. {advice}"
            cause: dict[str, object] = {"kind": "unknown-name", "name": name}
            yield Mistake(node, message, fix, raises="NameError", cause=cause)


def missing_modules(facts: Facts) -> Iterator[Mistake]:
    code = facts.code
    wanted = [(node, alias.name) for node in code.all(ast.Import) for alias in node.names]
    wanted += [(node, node.module or "") for node in code.all(ast.ImportFrom) if not node.level]
    for node, module in wanted:
        top = module.partition(".")[0]
        if top in MODULES or facts.program.has_own(top):
            continue
        if top == "os" and facts.program.has_robot:
            continue
        # An import under an `if` may be meant for another computer, or for a type checker.
        if any(type(each) is ast.If for each in code.around(node)):
            continue
        meant = None if top in sys.stdlib_module_names else nearest(top, MODULES)
        message = no_such_module(top)
        if meant and top != "maze":
            message = f"There is no module {quote(top)} here. {did_you_mean(top, meant)}"
        yield Mistake(node, message, raises="Refused")
