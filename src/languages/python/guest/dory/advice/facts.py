"""What is certain about a file's values. Each answer is None where it cannot be sure."""

import ast

from dory.advice.code import Code, Variable
from dory.advice.program import Program
from dory.files import ABILITIES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# The name of a built-in type, "maze", or the program's class that a value is an object of.
type Kind = str | ast.ClassDef | None

TYPES = {each.__name__: each for each in (str, int, float, list, tuple, dict, set)}
NUMBERS = ("int", "float")
WRITTEN: dict[type, str] = {
    ast.JoinedStr: "str",
    ast.List: "list",
    ast.ListComp: "list",
    ast.Tuple: "tuple",
    ast.Dict: "dict",
    ast.DictComp: "dict",
    ast.Set: "set",
    ast.SetComp: "set",
}
RESULTS = {**{name: name for name in TYPES}, "input": "str", "len": "int", "sorted": "list"}
ABILITY_RESULTS = {"number": "int", "sight": "str", "facing": "str", "pearls": "list"}
NEW_TEXT = {"lower", "upper", "strip", "lstrip", "rstrip", "title", "capitalize", "replace"}
BY_TEXT = ("globals", "locals", "vars")
# A variable with more is not followed, so that a large file stays quick to read.
MAX_VALUES = 20


class Facts:
    def __init__(self, code: Code, program: Program) -> None:
        self.code, self.program = code, program
        self.starred = program.starred(code)
        self._kinds: dict[Variable, Kind] = {}
        # The program may make or use names that its text does not show.
        self.hides_names = any(self.given(node) in BY_TEXT for node in code.all(ast.Name))

    def given(self, node: ast.AST) -> str | None:
        """The name, if it is one that the program does not make itself, such as `print`."""
        if type(node) is not ast.Name or self.code.variable_of[node].bindings:
            return None
        return None if node.id in self.starred.names else node.id

    def is_call_to(self, node: ast.AST, *names: str) -> bool:
        return type(node) is ast.Call and self.given(node.func) in names

    def ability(self, node: ast.AST) -> dict[str, Any] | None:
        if type(node) is not ast.Attribute or node.attr in self.program.stored:
            return None
        found = ABILITIES.get(node.attr)
        return found if found and self.kind(node.value) == "maze" else None

    def library_name(self, node: ast.AST) -> str | None:
        """Such as `random.randint`, however it was imported."""
        if type(node) is ast.Attribute:
            module = self.library_name(node.value)
            return module and f"{module}.{node.attr}"
        bindings = self.code.variable_of[node].bindings if type(node) is ast.Name else []
        if len(bindings) != 1 or type(alias := bindings[0]) is not ast.alias:
            return None
        statement = self.code.parent[alias]
        name = ".".join(filter(None, [getattr(statement, "module", None), alias.name]))
        is_own = getattr(statement, "level", 0) or self.program.has_own(name.partition(".")[0])
        return None if is_own else name

    def robot_function(self, node: ast.AST) -> Any:
        if type(node) is not ast.Name or node.id not in self.starred.robot_names:
            return None
        found = self.starred.names[node.id]
        is_own = self.code.variable_of[node].bindings
        return found if not is_own and hasattr(found, "__code__") else None

    def definition(self, node: ast.AST) -> ast.FunctionDef | ast.ClassDef | None:
        """The plain function, method or class that this names."""
        if type(node) is ast.Attribute:
            owner = self.kind(node.value)
            return self.method(owner, node.attr) if isinstance(owner, ast.ClassDef) else None
        if type(node) is not ast.Name:
            return None
        variable = self.code.variable_of[node]
        if node.id in self.starred.names and not variable.bindings:
            variable = self.starred.names[node.id]
        if not isinstance(variable, Variable) or len(variable.bindings) != 1:
            return None
        found = variable.bindings[0]
        is_plain = type(found) in (ast.FunctionDef, ast.ClassDef) and not found.decorator_list
        return found if is_plain else None

    def method(self, owner: ast.ClassDef, name: str) -> ast.FunctionDef | None:
        """Only one that nothing can stand in for: no other class has a member of that name."""
        members = [
            (holder, binding)
            for holder, binding in self.program.members.get(name, [])
            if holder is owner or (holder.bases and name != "__init__")
        ]
        if len(members) != 1 or name in self.program.stored or owner.keywords:
            return None
        holder, found = members[0]
        if holder is owner and type(found) is ast.FunctionDef and not found.decorator_list:
            return found
        return None

    def assigned(self, binding: ast.AST) -> ast.expr | None:
        holder = self.code.parent[binding]
        return holder.value if type(holder) in (ast.Assign, ast.AnnAssign) else None

    def values(self, node: ast.expr) -> list[ast.expr]:
        """All that this may be, going back one assignment. It is empty if that is not known."""
        if type(node) is not ast.Name:
            return [node]
        variable = self.code.variable_of[node]
        if len(variable.bindings) > MAX_VALUES or type(variable.scope.node) is ast.ClassDef:
            return []
        if variable.scope is self.code.top and node.id in self.program.stored:
            return []
        values = [value for each in variable.bindings if (value := self.assigned(each))]
        return values if len(values) == len(variable.bindings) else []

    def is_typed(self, node: ast.expr) -> bool:
        """Whether this is a call of `input`, perhaps with its answer tidied."""
        while type(node) is ast.Call and type(node.func) is ast.Attribute:
            if node.func.attr not in NEW_TEXT:
                return False
            node = node.func.value
        return self.is_call_to(node, "input")

    def kind(self, node: ast.expr) -> Kind:
        if type(node) is ast.Constant:
            name = type(node.value).__name__
            return name if name in TYPES else None
        if type(node) is ast.Name:
            return "maze" if self.given(node) == "maze" else self._held(node)
        if type(node) is ast.Call:
            return self._result(node.func)
        if type(node) is ast.BinOp and type(node.op) in (ast.Add, ast.Sub, ast.Mult, ast.Div):
            left, right = self.kind(node.left), self.kind(node.right)
            if left in NUMBERS and right in NUMBERS:
                return "int" if left == right == "int" and type(node.op) is not ast.Div else "float"
            return left if left == right and left in ("str", "list") else None
        return WRITTEN.get(type(node))

    def _result(self, function: ast.expr) -> Kind:
        if ability := self.ability(function):
            return ABILITY_RESULTS.get(ability["result"])
        if self.library_name(function) in ("random.randint", "random.randrange"):
            return "int"
        if type(function) is ast.Attribute:
            result = "str" if function.attr in NEW_TEXT else {"split": "list"}.get(function.attr)
            return result if result and self.kind(function.value) == "str" else None
        made = self.definition(function)
        if isinstance(made, ast.ClassDef):
            return None if self.method(made, "__new__") else made
        return RESULTS.get(self.given(function) or "")

    def _held(self, node: ast.Name) -> Kind:
        variable = self.code.variable_of[node]
        if variable not in self._kinds:
            # A variable that is worked out from itself meets this None.
            self._kinds[variable] = None
            is_shared = variable.scope is self.code.top and node.id in self.program.stored
            if not is_shared and type(variable.scope.node) is not ast.ClassDef:
                kinds = {self._bound(each) for each in variable.bindings if not self._keeps(each)}
                self._kinds[variable] = kinds.pop() if len(kinds) == 1 else None
        return self._kinds[variable]

    def _keeps(self, binding: ast.AST) -> bool:
        """As `steps += 1` does, it leaves the variable the kind that it was."""
        holder = self.code.parent[binding]
        return type(holder) is ast.AugAssign and type(holder.value) in (ast.Constant, ast.JoinedStr)

    def _bound(self, binding: Any) -> Kind:
        holder = self.code.parent[binding]
        if type(binding) is ast.arg:
            return self._passed(binding, holder, self.code.parent[holder])
        if type(holder) is ast.For and self.is_call_to(holder.iter, "range"):
            return "int"
        value = self.assigned(binding)
        return value and self.kind(value)

    def _passed(self, parameter: ast.arg, parameters: ast.arguments, function: Any) -> Kind:
        if parameter.annotation and self.given(parameter.annotation) == "Maze":
            return "maze"
        if type(function) is not ast.FunctionDef or function.decorator_list:
            return None
        if parameter not in parameters.args or parameters.posonlyargs:
            return None
        at, owner = parameters.args.index(parameter), self.code.parent[function]
        if type(owner) is ast.ClassDef:
            return owner if at == 0 and parameter.arg == "self" else None
        calls = [self.code.call_of(use) for use in self.code.variable_of[function].uses]
        outside = [call for call in calls if not (call and self.code.is_inside(call, function))]
        gets_maze = outside and all(
            call and at < len(call.args) and self.kind(call.args[at]) == "maze" for call in outside
        )
        return "maze" if gets_maze else None
