"""Variables that are used too early, or that hide a built-in function."""

import ast

from dory.advice.code import Code, Variable
from dory.advice.facts import TYPES, Facts
from dory.advice.mistake import Mistake
from dory.advice.program import GIVEN
from dory.advice.wording import kind_words, quote

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


def may_be_set(code: Code, variable: Variable, use: ast.Name) -> bool:
    """Whether any line that gives the variable a value can have run before this use."""
    loops = [each for each in code.around(use) if type(each) in (ast.For, ast.AsyncFor, ast.While)]
    for binding in variable.bindings:
        holder = code.parent[binding]
        if code.scope_of[binding] is not variable.scope or type(holder) is ast.NamedExpr:
            return True
        if type(holder) is ast.AugAssign:
            continue
        if type(holder) is ast.Assign and code.parent[use] in (holder, holder.value):
            if type(holder.value) not in (ast.IfExp, ast.BoolOp):
                continue
        is_earlier = (binding.lineno, binding.col_offset) < (use.lineno, use.col_offset)
        if is_earlier or (loops and code.is_inside(binding, loops[-1])):
            return True
    return False


def first_value_below(code: Code, variable: Variable, use: ast.Name) -> int | None:
    """The first later line that gives the variable a value without needing its old one."""
    for binding in variable.bindings:
        holder = code.parent[binding]
        is_new = type(holder) in (ast.Assign, ast.AnnAssign, ast.Tuple)
        if is_new and binding.lineno > use.lineno:
            if not any(code.is_inside(each, holder) for each in variable.uses):
                return binding.lineno
    return None


def used_too_early(facts: Facts) -> Iterator[Mistake]:
    """`score += 1` in a function without `global`, and a call above its `def`."""
    code = facts.code
    changed = [node.target for node in code.all(ast.AugAssign) if type(node.target) is ast.Name]
    seen: set[Variable] = set()
    read = [node for node in code.all(ast.Name) if type(node.ctx) is ast.Load]
    for use in sorted([*changed, *read], key=lambda node: node.lineno):
        variable, name = code.variable_of[use], use.id
        scope = variable.scope
        if variable in seen or not variable.bindings or code.scope_of[use] is not scope:
            continue
        seen.add(variable)
        is_given = name in GIVEN or name in facts.starred.names or name.startswith("__")
        if scope is code.top and (is_given or not facts.starred.is_complete):
            continue
        if type(scope.node) not in (ast.Module, ast.FunctionDef):
            continue
        if may_be_set(code, variable, use) or code.is_lazy(use):
            continue
        first = variable.bindings[0]
        advice = f"A line such as {quote(f'{name} = 0')} must come first."
        if line := first_value_below(code, variable, use):
            advice = f"Line {line} gives it one. Move that line above this one."
        message = f"{quote(name)} is used before it has a value. {advice}"
        if type(first) in (ast.FunctionDef, ast.ClassDef):
            advice = "Python reads from the top, so move this line below it."
            message = f"{quote(name)} is used before line {first.lineno} makes it. {advice}"
        if scope is code.top:
            cause: dict[str, object] = {"kind": "unknown-name", "name": name}
            yield Mistake(use, message, raises="NameError", cause=cause)
            continue
        outside = code.top.variables.get(name)
        why = f"Line {first.lineno} makes {quote(name)} a variable of this function"
        if outside and outside.bindings:
            message = (
                f"{why}, and here it has no value yet. To use the one outside, write"
                f" {quote(f'global {name}')} at the top of the function."
            )
        elif is_given:
            message = f"{why}, which hides the built-in {quote(name)}. Rename the variable."
        yield Mistake(use, message, raises="UnboundLocalError")


def hidden_functions(facts: Facts) -> Iterator[Mistake]:
    """`sum = 0` does no harm until `sum(…)` is called."""
    code = facts.code
    for call in code.all(ast.Call):
        if type(call.func) is not ast.Name:
            continue
        name, variable = call.func.id, code.variable_of[call.func]
        kind = facts.kind(call.func)
        if kind not in TYPES or not may_be_set(code, variable, call.func):
            continue
        first = variable.bindings[0]
        if name in GIVEN or name in facts.starred.names:
            # Until the variable has its value, the name still means the function.
            is_after = first.lineno < call.lineno and not code.is_inside(call, code.parent[first])
            if not is_after or code.scope_of[first] is not variable.scope:
                continue
            message = f"The variable {quote(name)} from line {first.lineno} hides the built-in"
            message += " function of that name, so it cannot be called. Rename the variable."
        else:
            message = f"{quote(name)} holds {kind_words(str(kind))}, so it cannot be called."
            message += " For an item, use “[…]”. To multiply, write “*”."
        yield Mistake(call.func, message, raises="TypeError")
    printer = code.top.variables.get("print")
    for binding in printer.bindings if printer and not printer.uses else []:
        if (value := facts.assigned(binding)) and facts.kind(value) in TYPES:
            message = "This makes a variable called “print”, and prints nothing."
            yield Mistake(binding, f"{message} Write “print(…)”, without “=”.")
