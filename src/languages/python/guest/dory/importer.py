"""Lets Python import from the host's library. It runs first, as a script."""

import marshal
import sys
from _frozen_importlib import ModuleSpec

from _dory import library

# Importing typing would slow every start, so the name is made here.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from importlib.abc import Loader
    from types import ModuleType
else:
    Loader = object


class Library(Loader):
    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        found = library(name)
        if found is None:
            return None
        return ModuleSpec(name, self, loader_state=found[0], is_package=found[1])

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        spec = module.__spec__
        assert spec
        source, spec.loader_state = spec.loader_state, None
        if isinstance(source, str):
            exec(compile(source, f"<{spec.name}>", "exec"), vars(module))
        else:
            exec(marshal.loads(source), vars(module))


# The last finder is the one that would search the disk.
sys.meta_path[-1] = Library()
