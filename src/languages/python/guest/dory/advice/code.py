"""A file's nodes by type, and its variables. `symtable` says which scope each name belongs to."""

import ast
import symtable

from dory.advice.mistake import Located, Span, span_of
from dory.advice.wording import quote
from dory.files import File

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
NAMING = {
    ast.ExceptHandler,
    ast.MatchAs,
    ast.MatchStar,
    ast.TypeVar,
    ast.ParamSpec,
    ast.TypeVarTuple,
}
# Python works these out only if asked, so a name in them can do no harm.
LAZY_FIELDS = {"annotation", "returns", "type_params"}
OUTER_FIELDS = {"decorator_list", "bases", "keywords", "defaults", "kw_defaults", *LAZY_FIELDS}
PLAIN_FIELDS = {"ctx", "op", "ops", "id", "attr", "type_comment", "kind"}


class Variable:
    def __init__(self, name: str, scope: Scope) -> None:
        self.name, self.scope = name, scope
        # Names that are assigned to, parameters, definitions and imports, in the text's order.
        self.bindings: list[Any] = []
        self.uses: list[ast.Name] = []


class Scope:
    def __init__(self, node: ast.AST, outer: Scope | None) -> None:
        self.node, self.outer = node, outer
        self.own: set[str] = set()
        self.globals: set[str] = set()
        self.variables: dict[str, Variable] = {}

    def variable(self, name: str) -> Variable:
        """The one that this name means here. A class's names are hidden from what is inside it."""
        scope, is_global = self, False
        while scope.outer:
            if scope is self or not isinstance(scope.node, ast.ClassDef):
                is_global = is_global or name in scope.globals
                if name in scope.own and not is_global:
                    break
            scope = scope.outer
        if name not in scope.variables:
            scope.variables[name] = Variable(name, scope)
        return scope.variables[name]

    def has_value(self, name: str) -> bool:
        """Whether a line of the program gives this name a value, here or further out."""
        scope = self
        while scope and name not in scope.variables:
            scope = scope.outer
        return bool(scope and scope.variables[name].bindings)


class Code:
    def __init__(self, file: File) -> None:
        self.file = file
        self.top = Scope(file.tree, None)
        self.scopes = [self.top]
        self.parent: dict[ast.AST, Any] = {}
        self.scope_of: dict[ast.AST, Scope] = {}
        self.variable_of: dict[ast.AST, Variable] = {}
        self._by_type: dict[type, list[Any]] = {}
        self._named: list[tuple[ast.AST, str, Scope]] = []
        self._tables: dict[tuple[str, int], symtable.SymbolTable] = {}
        self._list_tables(symtable.symtable(file.text.removeprefix("\ufeff"), file.name, "exec"))
        self._visit(file.tree, None, self.top, self.top)
        for node, name, scope in self._named:
            variable = self.variable_of[node] = scope.variable(name)
            if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load):
                variable.uses.append(node)
            else:
                variable.bindings.append(node)

    def all[Node](self, kind: type[Node]) -> list[Node]:
        return self._by_type.get(kind, [])

    def around(self, node: ast.AST) -> Iterator[Any]:
        """The node, and each that holds it, from the inside out."""
        while node:
            yield node
            node = self.parent[node]

    def is_inside(self, node: ast.AST, outer: ast.AST) -> bool:
        return outer in self.around(node)

    def is_lazy(self, node: ast.AST) -> bool:
        """Whether it is part of a written type."""
        for part in self.around(node):
            holder = self.parent[part]
            if isinstance(part, ast.TypeAlias | ast.type_param):
                return True
            if any(getattr(holder, field, None) is part for field in LAZY_FIELDS):
                return True
        return False

    def call_of(self, node: ast.AST) -> ast.Call | None:
        holder = self.parent[node]
        return holder if type(holder) is ast.Call and holder.func is node else None

    def is_discarded(self, node: ast.AST) -> bool:
        return type(self.parent[node]) is ast.Expr

    def is_condition(self, node: ast.AST) -> bool:
        holder = self.parent[node]
        if type(holder) is ast.BoolOp:
            return self.is_condition(holder)
        if type(holder) is ast.UnaryOp:
            return type(holder.op) is ast.Not
        return getattr(holder, "test", None) is node or node in getattr(holder, "ifs", ())

    def span(self, node: Located) -> Span:
        return span_of(self.file, node)

    def name_span(self, node: ast.Attribute | ast.FunctionDef) -> Span:
        start, end = self.span(node)
        if isinstance(node, ast.Attribute):
            return end - len(node.attr), end
        start = max(start, self.file.text.find(node.name, start + len("def")))
        return start, start + len(node.name)

    def text(self, node: Located) -> str:
        return self.file.text[slice(*self.span(node))]

    def quote(self, node: Located) -> str:
        return quote(self.text(node))

    def _list_tables(self, table: symtable.SymbolTable) -> None:
        for child in table.get_children():
            if child.get_type() in ("function", "class"):
                self._tables[child.get_name(), child.get_lineno()] = child
            self._list_tables(child)

    def _open(self, node: ast.AST, outer: Scope) -> Scope:
        scope = Scope(node, outer)
        self.scopes.append(scope)
        if isinstance(node, DEFINITIONS):
            table = self._tables[node.name, node.lineno]
            if isinstance(table, symtable.Function):
                scope.own, scope.globals = set(table.get_locals()), set(table.get_globals())
            else:
                scope.own = {each.get_name() for each in table.get_symbols() if each.is_local()}
        return scope

    def _bind(self, node: ast.AST, name: str, scope: Scope) -> None:
        if type(self.parent[node]) is ast.NamedExpr:
            while isinstance(scope.node, COMPREHENSIONS) and scope.outer:
                scope = scope.outer
        # A lambda or a comprehension has no name to find its table by.
        if isinstance(scope.node, ast.expr):
            scope.own.add(name)
        self._named.append((node, name, scope))

    def _visit(self, node: Any, parent: ast.AST | None, scope: Scope, outer: Scope) -> None:
        """A parameter's default and a comprehension's first list belong to `outer`."""
        kind = type(node)
        self.parent[node], self.scope_of[node] = parent, scope
        self._by_type.setdefault(kind, []).append(node)
        if kind is ast.Name:
            if type(node.ctx) is ast.Load:
                self._named.append((node, node.id, scope))
            else:
                self._bind(node, node.id, scope)
            return
        if kind is ast.Constant:
            return
        if kind in DEFINITIONS or (kind in NAMING and node.name):
            self._bind(node, node.name, scope)
        elif kind is ast.arg:
            self._bind(node, node.arg, scope)
        elif kind is ast.alias and node.name != "*":
            self._bind(node, node.asname or node.name.partition(".")[0], scope)
        elif kind is ast.MatchMapping and node.rest:
            self._bind(node, node.rest, scope)
        if kind in DEFINITIONS or kind in COMPREHENSIONS or kind is ast.Lambda:
            scope, outer = self._open(node, scope), scope
        elif kind not in (ast.arguments, ast.arg, ast.comprehension):
            outer = scope
        is_first = kind is ast.comprehension and self.parent[node].generators[0] is node
        for field in node._fields:
            if field in PLAIN_FIELDS:
                continue
            value = getattr(node, field)
            where = outer if field in OUTER_FIELDS or (is_first and field == "iter") else scope
            for child in value if type(value) is list else (value,):
                if isinstance(child, ast.AST):
                    self._visit(child, node, where, outer)
