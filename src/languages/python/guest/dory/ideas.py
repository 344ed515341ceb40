"""Which code does work, and how many statements it is, by the rules in docs/limits.md."""

import ast
import builtins

from dory.files import ABILITIES, File, statements

type Function = ast.FunctionDef | ast.AsyncFunctionDef

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
UNCOUNTED = (ast.Pass, ast.Import, ast.ImportFrom, ast.Global, ast.Nonlocal, ast.TypeAlias)
VALUE_METHODS = {name for kind in (str, list, dict, set) for name in dir(kind)}


def has_call(node: ast.AST) -> bool:
    return any(isinstance(each, ast.Call | ast.NamedExpr | ast.Yield) for each in ast.walk(node))


def is_fixed(test: ast.AST) -> bool:
    return not any(isinstance(each, ast.Name) for each in ast.walk(test))


def does_something(body: list[ast.stmt]) -> bool:
    return any(
        has_call(node) if isinstance(node, ast.Expr) else not isinstance(node, UNCOUNTED)
        for node in body
    )


def is_main_guard(node: ast.stmt) -> bool:
    test = node.test if isinstance(node, ast.If) else None
    return isinstance(test, ast.Compare) and getattr(test.left, "id", "") == "__name__"


def is_main(node: ast.stmt) -> bool:
    """Like a TypeScript program's controller, it is the frame of the program and no idea."""
    return isinstance(node, FUNCTIONS) and node.name == "main" and node.col_offset == 0


def starts_main(node: ast.stmt) -> bool:
    call = node.value if isinstance(node, ast.Expr) else None
    name = getattr(call.func, "id", "") if isinstance(call, ast.Call) else ""
    return name in ("main", "run_karel_program") and not any(
        map(has_call, getattr(call, "args", ()))
    )


def is_action(call: ast.Call, own_names: set[str]) -> bool:
    """It may make Dory act, or run the learner's own code."""
    name = getattr(call.func, "id", None) or getattr(call.func, "attr", "")
    if name in own_names:
        return True
    if name in ABILITIES:
        return not ABILITIES[name].get("sensor")
    return not hasattr(builtins, name) and name not in VALUE_METHODS


def count_statements(files: list[File]) -> dict[str, int]:
    """One that holds several actions, as `step(), step()` does, counts once for each."""
    every = {file.name: list(statements(file.tree)) for file in files}
    own_names = {n.name for nodes in every.values() for n in nodes if isinstance(n, FUNCTIONS)}

    def count(node: ast.stmt) -> int:
        is_text = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
        is_frame = is_main(node) or is_main_guard(node) or starts_main(node)
        if is_text or is_frame or isinstance(node, UNCOUNTED):
            return 0
        parts = [part for part in ast.iter_child_nodes(node) if isinstance(part, ast.expr)]
        calls = [each for part in parts for each in ast.walk(part) if isinstance(each, ast.Call)]
        return max(1, sum(is_action(call, own_names) for call in calls))

    return {name: sum(map(count, nodes)) for name, nodes in every.items()}
