"""Words that warnings and a run's errors share. It is loaded into every run."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

MAX_QUOTED = 50

KINDS = {
    "str": "text",
    "int": "a number",
    "float": "a number",
    "bool": "True or False",
    "list": "a list",
    "tuple": "a tuple",
    "dict": "a dictionary",
    "set": "a set",
    "NoneType": "None",
    "function": "a function",
    "method": "a method",
    "builtin_function_or_method": "a function",
}

TYPED_IS_TEXT = "“input” always gives text, even when digits are typed."
NONE_SOURCES = (
    "A function returns None if it reaches no “return”. Methods such as “sort” return None too."
)


def quote(code: str) -> str:
    """Code as a message shows it: on one line, and short."""
    line = " ".join(code.split())
    return f"“{line[:MAX_QUOTED]}…”" if len(line) > MAX_QUOTED else f"“{line}”"


def plural(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def kind_words(type_name: str) -> str:
    return KINDS.get(type_name) or f"an object of the class {quote(type_name)}"


def letters(name: str) -> str:
    """What `moveRight` and `move_right` have in common."""
    return name.lower().replace("_", "")


def nearest(name: str, known: Iterable[str]) -> str | None:
    """The name that this is a slip for, by the measure of Python's own tracebacks."""
    others = [each for each in known if each != name and not each.startswith("__")]
    same = [each for each in others if letters(each) == letters(name)]
    short = name if len(name) <= MAX_QUOTED else ""
    # That measure misses two swapped letters in a short name.
    swaps = {name[:at] + name[at + 1] + name[at] + name[at + 2 :] for at in range(len(short) - 1)}
    same += [each for each in others if each in swaps]
    return same[0] if same else __import__("_suggestions")._generate_suggestions(others, name)


def did_you_mean(name: str, meant: str | None, shown: str | None = None) -> str:
    if not meant:
        return "Check the spelling."
    question = f"Did you mean {quote(shown or meant)}?"
    if name.lower() == meant.lower():
        return f"{question} Capital letters matter."
    if letters(name) == letters(meant) and "_" in meant and name != name.lower():
        return f"{question} Python joins the words of a name with “_”."
    return question


def exception_cause(error: str, file: str, line: int) -> dict[str, object]:
    """By this, a warning and the error that it foresaw are known for the same."""
    return {"kind": "exception", "name": f"{error} {file}:{line}"}
