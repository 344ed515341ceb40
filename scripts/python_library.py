"""Compiles the part of the standard library that the sandbox has. It runs in Pyodide."""

import ast
import io
import marshal
import sys
import zipfile
from collections.abc import Iterator
from importlib.util import resolve_name


def imports_of(node: ast.AST, package: str) -> Iterator[str]:
    """What a module imports as it loads, which leaves out functions and its own tests."""
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.Import):
            yield from (alias.name for alias in child.names)
        elif isinstance(child, ast.ImportFrom):
            module = resolve_name("." * child.level + (child.module or ""), package)
            yield module
            yield from (f"{module}.{alias.name}" for alias in child.names)
        elif isinstance(child, ast.If) and "__main__" in ast.unparse(child.test):
            continue
        elif not isinstance(child, ast.FunctionDef | ast.expr):
            yield from imports_of(child, package)


def pack(names: list[str]) -> bytes:
    """A zip of these modules and of all that they import, each as marshalled code."""
    source = zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip")))
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as library:
        for name in names:
            stem = name.replace(".", "/")
            for path in {f"{stem}.py", f"{stem}/__init__.py"} & set(source.namelist()):
                tree = ast.parse(source.read(path))
                package = path.rpartition("/")[0].replace("/", ".")
                for needed in [package, *imports_of(tree, package)]:
                    if needed not in names:
                        names.append(needed)
                code = marshal.dumps(compile(tree, f"<{name}>", "exec", optimize=2))
                library.writestr(zipfile.ZipInfo(f"{path}c"), code, zipfile.ZIP_DEFLATED, 9)
    return packed.getvalue()
