"""Puts a call to the host before every statement. compiled.ts says what the host does with each."""

import ast
import marshal

from dory import REACH
from dory.files import File
from dory.ideas import FUNCTIONS, does_something, has_call, is_fixed, is_main, is_main_guard

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from dory.ideas import Function

type Located = ast.stmt | ast.expr

COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
LEAVES = (ast.Constant, ast.expr_context, ast.operator, ast.cmpop, ast.boolop, ast.unaryop)


class Scope:
    """A file, a class or a function."""

    def __init__(self, index: int, owner: str | None, outer: Scope | None) -> None:
        self.index, self.owner, self.outer = index, owner, outer
        self.own: dict[str, None] = {}
        self.declared_outside: set[str] = set()
        self.of_class: ast.ClassDef | None = None
        self.loop: int | None = None

    def in_sight(self) -> dict[str, object]:
        own = [name for name in self.own if name not in self.declared_outside]
        names, outer = dict.fromkeys(own), self.outer
        while outer:
            names |= {} if outer.of_class else outer.own
            outer = outer.outer
        return {"names": list(names), "own": len(own)}


def reach(site: int, node: Located) -> ast.Call:
    """It gives None, so `reach or x` has the value of x."""
    at: Any = {"lineno": node.lineno, "col_offset": node.col_offset}
    return ast.Call(ast.Constant(REACH, **at), [ast.Constant(site, **at)], [], **at)


def before_value(site: int, value: ast.expr) -> ast.expr:
    return ast.copy_location(ast.BoolOp(ast.Or(), [reach(site, value), value]), value)


def as_statement(site: int, node: Located) -> ast.stmt:
    return ast.Expr(reach(site, node), lineno=node.lineno, col_offset=node.col_offset)


class Instrumenter:
    """Gathers the sites and probes of all of a program's files. It changes their trees."""

    def __init__(self) -> None:
        self.sites: list[dict[str, object]] = []
        self.rules: list[dict[str, Any]] = []
        self.probes: list[dict[str, object]] = []
        self.scopes: list[Scope] = []

    def compile(self, file: File) -> dict[str, object]:
        self.file = file
        self.lines: dict[int, int] = {}
        self.recursion: dict[int, int] = {}
        self.scope = self._new_scope(None, None)
        self._site(ast.Pass(lineno=1, col_offset=0), is_step=False)
        file.tree.body = self._block(file.tree.body)
        code = marshal.dumps(compile(file.tree, file.name, "exec")).decode("latin-1")
        return {"code": code, "lines": self.lines, "recursion": self.recursion}

    def _new_scope(self, owner: str | None, outer: Scope | None) -> Scope:
        self.scopes.append(Scope(len(self.scopes), owner, outer))
        return self.scopes[-1]

    def _site(
        self, node: Located, *passes: int | None, is_step: bool = True, **rule: object
    ) -> int:
        scope, site = self.scope, len(self.sites)
        self.sites.append({**self.file.place(node), "owner": scope.owner, "isStep": is_step})
        probes = [probe for probe in passes if probe is not None]
        rule |= {"isStep": is_step, "passes": probes, "loop": scope.loop, "scope": scope.index}
        self.rules.append(rule)
        # An exception names only its line, which stands for the last statement to start there.
        if node.lineno not in self.lines or (is_step and not rule.get("part")):
            self.lines[node.lineno] = site
        return site

    def _probe(self, node: Located, idea: str, is_work: bool) -> int:
        self.probes.append({**self.file.place(node), "idea": idea, "isWork": is_work})
        return len(self.probes) - 1

    def _block(self, body: list[ast.stmt], *passes: int | None) -> list[ast.stmt]:
        """Coming to the block passes these probes."""
        made: list[ast.stmt] = []
        for node in body:
            # A docstring and an import from the future must stay first, and do nothing.
            is_text = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
            if is_text or (isinstance(node, ast.ImportFrom) and node.module == "__future__"):
                made.append(node)
                continue
            made += [as_statement(self._statement(node, passes), node), node]
            passes = ()
        return made

    def _statement(self, node: ast.stmt, passes: tuple[int | None, ...]) -> int:
        if isinstance(node, ast.For | ast.AsyncFor | ast.While):
            return self._loop(node, passes)
        if isinstance(node, ast.If) and not is_main_guard(node):
            site = self._site(node, *passes, self._probe(node, "if", False))
            self._visit(node.test)
            is_elif = len(node.orelse) == 1 and isinstance(node.orelse[0], ast.If)
            decides = not is_fixed(node.test)
            node.body = self._branch(node, "if", node.body, decides)
            node.orelse = self._branch(node, "if", node.orelse, decides and not is_elif)
        elif isinstance(node, ast.Match):
            site = self._site(node, *passes, self._probe(node, "switch", False))
            self._visit(node.subject)
            for case in node.cases:
                self._visit_parts(case, "pattern", "guard")
                case.body = self._branch(node, "switch", case.body, not is_fixed(node.subject))
        elif isinstance(node, FUNCTIONS):
            site = self._site(node, *passes)
            self._function(node)
        elif isinstance(node, ast.ClassDef):
            # A dataclass, a named tuple or an enum has code that is not in the program.
            has_fields = any(isinstance(each, ast.Assign | ast.AnnAssign) for each in node.body)
            is_record = has_fields and bool(node.bases or node.decorator_list)
            site = self._site(
                node, *passes, self._probe(node, "class", True) if is_record else None
            )
            self._visit_parts(node, "bases", "decorator_list")
            outer, self.scope = self.scope, self._new_scope(node.name, self.scope)
            self.scope.of_class = node
            node.body, self.scope = self._block(node.body), outer
        else:
            site = self._site(node, *passes)
            if isinstance(node, ast.Global | ast.Nonlocal):
                self.scope.declared_outside.update(node.names)
            self._visit_parts(node, *node._fields)
        return site

    def _branch(
        self, node: ast.stmt, idea: str, body: list[ast.stmt], decides: bool
    ) -> list[ast.stmt]:
        works = decides and does_something(body)
        return self._block(body, self._probe(node, idea, True) if works else None)

    def _loop(
        self, node: ast.For | ast.AsyncFor | ast.While, passes: tuple[int | None, ...]
    ) -> int:
        """Each test of a `while` is a step, and so is each value that a `for` takes."""
        is_for = not isinstance(node, ast.While)
        idea = "for" if is_for else "while"
        reached = self._probe(node, idea, False)
        start = self._site(node, *passes, reached, is_step=is_for, part="start")
        outer, self.scope.loop = self.scope.loop, start
        works = does_something(node.body)
        if isinstance(node, ast.While):
            works = works or has_call(node.test)
            test = self._site(node)
            self._visit(node.test)
            node.test = before_value(test, node.test)
        else:
            self._visit_parts(node, "target", "iter")
        again = self._probe(node, idea, True) if works else None
        round_ = self._site(node, is_step=is_for, part="round", again=again)
        node.body = [as_statement(round_, node), *self._block(node.body)]
        self.scope.loop = outer
        node.orelse = self._block(node.orelse)
        return start

    def _function(self, node: Function) -> None:
        self._visit_parts(node, "decorator_list")
        outer, works = self.scope, does_something(node.body)
        owner = f"{outer.owner}.{node.name}" if outer.of_class else node.name
        passes = [None if is_main(node) else self._probe(node, "function", works)]
        if outer.of_class:
            marks = {getattr(mark, "id", "") for mark in node.decorator_list}
            has_object = not marks & {"staticmethod", "classmethod"}
            passes.append(self._probe(outer.of_class, "class", works and has_object))
        first_line = min(each.lineno for each in [node, *node.decorator_list])
        self.recursion[first_line] = self._probe(node, "recursion", True)
        self.scope = self._new_scope(owner, outer)
        self.scope.own = {
            each.arg: None for each in ast.walk(node.args) if isinstance(each, ast.arg)
        }
        node.body, self.scope = self._block(node.body, *passes), outer

    def _visit_parts(self, node: ast.AST, *fields: str) -> None:
        for field in fields:
            value = getattr(node, field)
            if field == "annotation" or not value:
                continue
            if not isinstance(value, list):
                self._visit(value)
            elif isinstance(value[0], ast.stmt):
                setattr(node, field, self._block(value))
            else:
                for item in value:
                    self._visit(item)

    def _visit(self, node: object) -> None:
        if not isinstance(node, ast.AST) or isinstance(node, LEAVES):
            return
        if isinstance(node, ast.expr) and node.lineno not in self.lines:
            self._site(node, is_step=False)
        if isinstance(node, ast.Name):
            if isinstance(node.ctx, ast.Store):
                self.scope.own[node.id] = None
            return
        if isinstance(node, ast.ExceptHandler | ast.MatchAs | ast.MatchStar) and node.name:
            self.scope.own[node.name] = None
        self._visit_parts(node, *node._fields)
        if isinstance(node, ast.IfExp):
            decides = self._probe(node, "if", not is_fixed(node.test))
            node.test = before_value(self._site(node, decides, is_step=False), node.test)
        elif isinstance(node, COMPREHENSIONS):
            self._comprehension(node, node.generators)

    def _comprehension(self, node: ast.expr, parts: list[ast.comprehension]) -> None:
        """It counts as a `for`, and its rounds are no steps of the debugger's."""
        outer = self.scope.loop
        for part in parts:
            start = self._site(node, self._probe(node, "for", False), is_step=False, part="start")
            self.scope.loop = start
            round_ = self._site(
                node, is_step=False, part="round", again=self._probe(node, "for", True)
            )
            part.iter = before_value(start, part.iter)
            part.ifs.insert(0, ast.copy_location(ast.UnaryOp(ast.Not(), reach(round_, node)), node))
        self.scope.loop = outer
