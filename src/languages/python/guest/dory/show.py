"""Values as the debugger and Check show them, and as plain data. No code of the program's runs."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

MAX_ITEMS = 100
MAX_DEPTH = 3
MAX_CHARACTERS = 1000
# Past this, a double cannot tell one whole number from the next.
MAX_EXACT = 2**53
BRACKETS: dict[type, str] = {list: "[]", tuple: "()", set: "{}", dict: "{}"}
PLAIN = (type(None), bool, int, float, complex, str, bytes, range, type)
# Their `repr` is the library's own, and shows none of a program's objects.
TRUSTED = ("datetime", "decimal", "fractions", "re")


def listed(parts: list[str], count: int) -> str:
    return ", ".join(parts + ["…"] * (count > len(parts)))


def show(value: Any, depth: int = 0) -> str:
    kind = type(value)
    if kind is int and value.bit_length() > 3000:
        return "a whole number of more than 900 digits"
    if kind in (str, bytes) and len(value) > MAX_CHARACTERS:
        return f"{value[:MAX_CHARACTERS]!r}…"
    if kind in PLAIN or kind.__module__ in TRUSTED:
        return repr(value)
    if depth > MAX_DEPTH:
        return "…"

    def items(values: Any) -> list[Any]:
        return [item for item, _ in zip(values, range(MAX_ITEMS // 10**depth + 5), strict=False)]

    fields = vars(value) if hasattr(value, "__dict__") else {}
    if "_name_" in fields:
        return f"{kind.__name__}.{fields['_name_']}"
    if isinstance(value, tuple) and hasattr(kind, "_fields"):
        fields = dict(zip(getattr(kind, "_fields", ()), value, strict=False))
    elif isinstance(value, dict):
        pairs = [f"{show(k, depth + 1)}: {show(v, depth + 1)}" for k, v in items(dict.items(value))]
        inside = f"{{{listed(pairs, len(value))}}}"
        return inside if kind is dict else f"{kind.__name__}({inside})"
    elif kind in BRACKETS or kind is frozenset or kind.__name__ == "deque":
        inside = listed([show(item, depth + 1) for item in items(value)], len(value))
        if kind not in BRACKETS or (kind is set and not value):
            return f"{kind.__name__}({inside and f'[{inside}]'})"
        left, right = BRACKETS[kind]
        return f"{left}{inside}{',' * (kind is tuple and len(value) == 1)}{right}"
    named = [f"{name}={show(field, depth + 1)}" for name, field in items(fields.items())]
    return f"{kind.__name__}({listed(named, len(fields))})"


class NotPlain(Exception):
    pass


class TooLarge(NotPlain):
    pass


def plain(result: object, limits: dict[str, int]) -> object:
    """A copy of nothing but None, bools, numbers, text, lists, and dicts with text for keys.

    A set, or an int that a double cannot hold, becomes a dict with a key that no program has.
    """
    parts, characters = limits["resultParts"], limits["resultCharacters"]

    def copy(value: Any, depth: int) -> object:
        nonlocal parts, characters
        parts -= 1
        characters -= str.__len__(value) if isinstance(value, str) else 0
        if parts < 0 or characters < 0 or depth > limits["resultDepth"]:
            raise TooLarge
        if value is None or isinstance(value, str):
            return value
        if isinstance(value, int) and abs(value) > MAX_EXACT:
            return {"\0int": copy(hex(value), depth)}
        if isinstance(value, int | float) and abs(value) < float("inf"):
            return value
        if isinstance(value, set | frozenset):
            return {"\0set": sorted((copy(item, depth + 1) for item in value), key=repr)}
        if isinstance(value, list | tuple):
            return [copy(item, depth + 1) for item in value]
        if isinstance(value, dict) and all(isinstance(key, str | int) for key in value):
            return {copy(str(key), depth): copy(item, depth + 1) for key, item in value.items()}
        raise NotPlain

    return copy(result, 0)
