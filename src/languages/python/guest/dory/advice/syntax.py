"""Says why a file does not compile."""

from dory.files import File, Problem


def explain_syntax(file: File, error: SyntaxError) -> Problem:
    place = {"file": file.name, "line": error.lineno or 1, "column": error.offset or 1}
    return {**place, "kind": "compile", "message": f"{type(error).__name__}: {error.msg}"}
