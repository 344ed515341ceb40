"""The program's own files, as code that can be imported."""

import marshal
import sys
from _frozen_importlib import ModuleSpec

import _dory
from dory import REACH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from importlib.abc import Loader
    from types import CodeType, ModuleType
    from typing import Any
else:
    Loader = object
    CodeType = type((lambda: None).__code__)

# These have no statements, so the debugger counts them as part of the call that they are in.
UNWATCHED = ("<lambda>", "<genexpr>", "__annotate__")


class OwnFiles(Loader):
    def __init__(self, entry: str, marshalled: dict[str, str], builtins: dict[str, Any]) -> None:
        self.builtins = builtins
        self.watched: list[CodeType] = []
        self.codes = {
            file: self._linked(marshal.loads(text.encode("latin-1")))
            for file, text in marshalled.items()
        }
        self.main = self.codes[entry]
        self._root = entry[: entry.rfind("/") + 1]

    def _linked(self, code: CodeType) -> CodeType:
        def link(constant: object) -> object:
            if isinstance(constant, CodeType):
                return self._linked(constant)
            return _dory.reach if type(constant) is bytes and constant == REACH else constant

        linked = code.replace(co_consts=tuple([link(each) for each in code.co_consts]))
        if code.co_name not in UNWATCHED:
            self.watched.append(linked)
        return linked

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        stem = self._root + name.replace(".", "/")
        code = self.codes.get(f"{stem}/__init__.py") or self.codes.get(f"{stem}.py")
        is_folder = any(file.startswith(f"{stem}/") for file in self.codes)
        if not code and not is_folder:
            return None
        return ModuleSpec(name, self, loader_state=code, is_package=is_folder)

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        if module.__spec__ and module.__spec__.loader_state:
            self.execute(module.__spec__.loader_state, module)

    def execute(self, code: CodeType, module: ModuleType) -> None:
        vars(module).update(__builtins__=self.builtins, __file__=code.co_filename)
        exec(code, vars(module))

    def install(self) -> None:
        """As in any Python, a file comes before the library's module of the same name."""
        for name in [name for name in sys.modules if self.find_spec(name)]:
            if name not in sys.builtin_module_names:
                del sys.modules[name]
        sys.meta_path.insert(1, self)

    def watch(self) -> list[tuple[int, str, int]]:
        """Has the host told of every call, and then takes away the means to stop that."""
        monitoring = sys.__dict__.pop("monitoring")
        tool, events = monitoring.DEBUGGER_ID, monitoring.events
        monitoring.use_tool_id(tool, "dory")
        for event, callback in [
            (events.PY_START, _dory.enter),
            (events.PY_RESUME, _dory.resume),
            (events.PY_THROW, _dory.resume),
            (events.PY_RETURN, _dory.leave),
            (events.PY_YIELD, _dory.leave),
            (events.PY_UNWIND, _dory.leave),
        ]:
            monitoring.register_callback(tool, event, callback)
        monitoring.set_events(tool, events.PY_THROW | events.PY_UNWIND)
        local = events.PY_START | events.PY_RESUME | events.PY_RETURN | events.PY_YIELD
        called = [code for code in self.watched if code is not self.main]
        for code in called:
            monitoring.set_local_events(tool, code, local)
        vars(monitoring).clear()
        return [(id(code), code.co_filename, code.co_firstlineno) for code in called]
