"""Calls that are missing, or that do not fit their function."""

import ast

from dory.advice.facts import TYPES, Facts
from dory.advice.mistake import Mistake, change_to
from dory.advice.wording import plural, quote

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

# The flag of compiled code that takes `*args`.
VARARGS = 4
BUILT_INS = {"input": 0, "exit": 0, "quit": 0, "print": 0}
BARE_METHODS = {
    "lower",
    "upper",
    "strip",
    "split",
    "title",
    "pop",
    "sort",
    "reverse",
    "clear",
    "isdigit",
    "isalpha",
    "keys",
    "values",
    "items",
    "copy",
}


def needed(function: ast.FunctionDef) -> list[str]:
    names = [each.arg for each in (*function.args.posonlyargs, *function.args.args)]
    return names[: len(names) - len(function.args.defaults)]


def values_needed(facts: Facts, node: ast.expr) -> int | None:
    """How many a call of this needs, or None if it may not be a function."""
    if type(own := facts.definition(node)) is ast.FunctionDef:
        return max(0, len(needed(own)) - isinstance(node, ast.Attribute))
    if ability := facts.ability(node):
        return len(ability["parameters"]) if ability["name"] in facts.program.offered else None
    if robots := facts.robot_function(node):
        return robots.__code__.co_argcount - len(robots.__defaults__ or ())
    if not isinstance(node, ast.Attribute):
        return BUILT_INS.get(facts.given(node) or "")
    kind = facts.kind(node.value)
    if isinstance(kind, str) and kind in TYPES and callable(getattr(TYPES[kind], node.attr, None)):
        return int(node.attr not in BARE_METHODS)
    return None


def wants_value(facts: Facts, node: ast.expr) -> bool:
    """Whether a function would make no sense here, and neither would None."""
    code = facts.code
    holder = code.parent[node]
    if type(holder) is ast.Compare:
        sides = [each for each in (holder.left, *holder.comparators) if each is not node]
        is_plain = all(facts.kind(each) in ("str", "int", "float") for each in sides)
        return is_plain or all(type(getattr(each, "value", 0)) is bool for each in sides)
    if type(holder) is ast.BinOp:
        is_format = type(holder.op) is ast.Mod
        return holder.left is node or (not is_format and facts.kind(holder.left) in TYPES)
    if type(holder) is ast.Call and node in holder.args:
        takers = ("print", "range", "int", "float", "len")
        return facts.is_call_to(holder, *takers) or bool(facts.ability(holder.func))
    if type(holder) is ast.FormattedValue:
        return holder.conversion < 0
    return code.is_condition(node) or (type(holder) is ast.For and holder.iter is node)


def is_used_as_value(facts: Facts, node: ast.expr) -> bool:
    """Here, or at each use of the variable that it is put in."""
    holder = facts.code.parent[node]
    if type(holder) is ast.Assign and type(holder.targets[0]) is ast.Name:
        variable = facts.code.variable_of[holder.targets[0]]
        is_only = len(variable.bindings) == 1 and bool(variable.uses)
        return is_only and all(wants_value(facts, use) for use in variable.uses)
    return wants_value(facts, node)


def missing_brackets(facts: Facts) -> Iterator[Mistake]:
    """`maze.move_right` and `while front_is_clear:`."""
    code = facts.code
    for node in (*code.all(ast.Attribute), *code.all(ast.Name)):
        if type(node.ctx) is not ast.Load or code.call_of(node):
            continue
        count = values_needed(facts, node)
        if count is None or not (code.is_discarded(node) or is_used_as_value(facts, node)):
            continue
        text = code.text(node)
        effect = (
            "does nothing" if code.is_discarded(node) else "is the function itself, not its result"
        )
        call = quote(f"{text}({'…' if count else ''})")
        end = code.span(node)[1]
        fix = None if count else ("Add “()”", [(end, end, "()")])
        yield Mistake(
            node, f"Without brackets, {quote(text)} {effect}. To call it, write {call}.", fix
        )


def is_stub(function: ast.FunctionDef) -> bool:
    return all(
        type(each) is ast.Pass or (type(each) is ast.Expr and type(each.value) is ast.Constant)
        for each in function.body
    )


def never_called(facts: Facts) -> Iterator[Mistake]:
    code, program = facts.code, facts.program
    # Another program may use the rest of a helper file.
    if code is not program.codes[0] or facts.hides_names:
        return
    # Karel's students carry helpers such as `turn_around` from file to file, needed or not.
    main = code.top.variables.get("main") if program.has_karel else None
    if main and any(type(each) is ast.FunctionDef and not is_stub(each) for each in main.bindings):
        return
    stem = code.file.name.rpartition("/")[2].removesuffix(".py")
    called = {*(program.called or []), *(["main"] if program.has_robot else [])}
    called |= {stem} & {"check", "generate"}
    for other in program.codes[1:]:
        called |= {*other.top.variables, *(node.attr for node in other.all(ast.Attribute))}
    for node in code.all(ast.FunctionDef):
        variable = code.variable_of[node]
        if type(variable.scope.node) is ast.ClassDef or node.decorator_list or is_stub(node):
            continue
        if node.name in called or node.name.startswith("__"):
            continue
        if all(code.is_inside(use, node) for use in variable.uses):
            call = quote(f"{node.name}({'…' if needed(node) else ''})")
            message = f"The function {quote(node.name)} is never called, so its code never runs."
            advice = f"Write {call} where it should run, outside the function."
            yield Mistake(node, f"{message} {advice}", span=code.name_span(node))


def missing_returns(facts: Facts) -> Iterator[Mistake]:
    """The answer of a function that has none, as in `print(double(2))` and `a = a.sort()`."""
    code = facts.code
    leaving = [node for node in code.all(ast.Return) if node.value]
    leaving += [*code.all(ast.Yield), *code.all(ast.YieldFrom), *code.all(ast.Raise)]
    answering = {code.scope_of[node].node for node in leaving}
    silent = {node for node in code.all(ast.FunctionDef) if node not in answering}
    silent = {node for node in silent if not is_stub(node) and not node.decorator_list}
    told = set()
    for call in code.all(ast.Call):
        function, holder = call.func, code.parent[call]
        if type(holder) is ast.Expr:
            continue
        own = facts.definition(function)
        if type(own) is ast.FunctionDef and own in silent and is_used_as_value(facts, call):
            told.add(own)
            message = f"{quote(own.name)} has no “return” with a value, so this call gives None."
            yield Mistake(call, f"{message} End the function with “return” and its answer.")
        elif type(function) is ast.Attribute and function.attr in ("sort", "append", "reverse"):
            target = holder.targets[0] if type(holder) is ast.Assign else None
            is_itself = type(target) is ast.Name and target.id == getattr(function.value, "id", "")
            kinds = [facts.kind(each) for each in facts.values(function.value) if each is not call]
            if set(kinds) == {"list"} and (is_itself or is_used_as_value(facts, call)):
                message = f"{quote(function.attr)} changes the list itself, and gives None."
                yield Mistake(call, f"{message} Call it on a separate line, and then use the list.")
    for node in code.all(ast.FunctionDef):
        promises = node.returns and facts.given(node.returns) in (*TYPES, "bool")
        if node in silent and node not in told and promises:
            message = f"{quote(node.name)} has no “return” with a value, so it gives None."
            advice = "End it with “return” and its answer. Printing an answer does not return it."
            yield Mistake(node, f"{message} {advice}", span=code.name_span(node))


def wrong_counts(facts: Facts) -> Iterator[Mistake]:
    """`maze.move_right(3)`, a value left out, and a method without `self`."""
    code = facts.code
    for call in code.all(ast.Call):
        if call.keywords or any(type(each) is ast.Starred for each in call.args):
            continue
        function, given = call.func, len(call.args)
        own, is_method = facts.definition(function), type(function) is ast.Attribute
        if type(own) is ast.ClassDef:
            own, is_method = facts.method(own, "__init__"), True
        advice, fix = "", None
        if type(own) is ast.FunctionDef:
            names = [each.arg for each in (*own.args.posonlyargs, *own.args.args)]
            most = given if own.args.vararg else len(names) - is_method
            wanted = needed(own)[is_method:]
            if is_method and given == most + 1 and names[:1] != ["self"]:
                message = f"The method {quote(own.name)} gets its object as its first value."
                advice = f"Write “self” as its first parameter, on line {own.lineno}."
                yield Mistake(call, f"{message} {advice}", raises="TypeError")
                continue
        elif (ability := facts.ability(function)) and ability["name"] in facts.program.offered:
            most = len(ability["parameters"])
            wanted = [each["name"] for each in ability["parameters"] if not each.get("isOptional")]
            if not most and ability["result"] in ("boolean", "nothing"):
                advice = " To do it more than once, call it again or use a loop."
            elif ability["name"] == "move" and not given and "forward" in facts.program.offered:
                advice = " To swim the way that Dory faces, write “maze.forward()”."
                fix = change_to(code.span(call), code.text(function)[: -len("move")] + "forward()")
        elif (robots := facts.robot_function(function)) and not robots.__code__.co_flags & VARARGS:
            most = robots.__code__.co_argcount
            wanted = robots.__code__.co_varnames[: values_needed(facts, function)]
        else:
            continue
        if given > most:
            takes = f"takes {plural(most, 'value') if most > 0 else 'nothing'} in its brackets"
            message = f"{code.quote(function)} {takes}, but is given {plural(given, 'value')}."
        elif given < len(wanted):
            missing = " and ".join(quote(name) for name in wanted[given:])
            message = f"{code.quote(function)} needs a value for {missing} in its brackets."
        else:
            continue
        yield Mistake(call, message + advice, fix, raises="TypeError")
