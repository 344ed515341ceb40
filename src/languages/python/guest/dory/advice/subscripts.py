"""Says why a “[…]” failed. Its error does not hold the value, so the call's variables are asked."""

import sys

from dory.advice.wording import did_you_mean, nearest, quote

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType
    from typing import Any

# How many values are searched for a dictionary, and how many keys of each are compared.
MAX_VALUES = 200


def variables_used(frame: FrameType) -> dict[str, Any]:
    code, known = frame.f_code, {**frame.f_globals, **frame.f_locals}
    names = (*code.co_varnames, *code.co_cellvars, *code.co_freevars, *code.co_names)
    return {name: known[name] for name in names if name in known}


def written_texts(frame: FrameType) -> list[str]:
    return [each for each in frame.f_code.co_consts if type(each) is str]


def own_fields(value: Any) -> dict[str, Any]:
    """Of an object of the program's class. None of that class's code runs."""
    try:
        return object.__getattribute__(value, "__dict__")
    except AttributeError:
        return {}


def field_in_brackets(text: str, frame: FrameType) -> str:
    """For `step["rows"]`, where `step` is a named tuple or an object with that field."""
    for name, value in variables_used(frame).items():
        kind = type(value)
        if text.startswith("tuple indices") and text.endswith("not str"):
            fields = getattr(kind, "_fields", ())
        elif text == f"'{kind.__name__}' object is not subscriptable":
            fields = own_fields(value)
        else:
            continue
        for field in written_texts(frame):
            if field in fields:
                meant = quote(f"{name}.{field}")
                return f"A field comes after a dot, not in square brackets. Write {meant}."
    return ""


def keys_in_reach(frame: FrameType, missing: str) -> list[str]:
    """Of the dictionaries that lack this key, also inside lists and objects."""
    values = list(variables_used(frame).values())
    keys: list[str] = []
    for value, _ in zip(values, range(MAX_VALUES), strict=False):
        if type(value) in (list, tuple):
            values += value[:3]
        elif type(value) is dict:
            values += list(value.values())[:3]
            if missing not in value:
                keys += [key for key in list(value)[:MAX_VALUES] if type(key) is str]
        elif type(value) is not type(sys):
            values += own_fields(value).values()
    return keys[:MAX_VALUES]


def missing_key(error: KeyError, text: str, frame: FrameType) -> str:
    key = error.args[0] if error.args else None
    advice = "Test with “in” first, or use “get”."
    if type(key) is not str:
        return f"There is no key {quote(text)} there. {advice}"
    # Only a word that is written in the code can be misspelt.
    is_written = key.replace("_", "").isalpha() and key in written_texts(frame)
    if is_written and (meant := nearest(key, keys_in_reach(frame, key))):
        advice = did_you_mean(key, meant)
    # Quotes are kept where they tell text from a number, or show spaces.
    return f"There is no key {quote(key if key.isidentifier() else text)} there. {advice}"
