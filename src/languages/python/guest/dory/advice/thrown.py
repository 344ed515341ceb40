"""Says why an exception ended a run. It is loaded into every run, so it imports little."""

import sys

from dory.advice.subscripts import field_in_brackets, missing_key
from dory.advice.wording import (
    NONE_SOURCES,
    TYPED_IS_TEXT,
    did_you_mean,
    exception_cause,
    kind_words,
    nearest,
    quote,
)
from dory.refusals import Refused

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType

MAX_TEXT = 1000
MAX_CALLERS = 4

JOIN = (
    "It tried to add text and {0}. To join them, use “str(…)” or an f-string."
    " To calculate, turn the text into a number with “int(…)”."
)
CONVERT = f"{TYPED_IS_TEXT} Turn it into a number with “int(…)”."
COUNTING = "The first item is number 0, so the last is one less than the length."
BRACKETS = "It used a function without calling it. To call it, add “()”."
WHOLE = "“/” always gives a number with decimals. To get a whole number, divide with “//”."
TWO_INDEXES = "Each index needs its own brackets. Write “[row][column]”, not “[row, column]”."
TEXT_INDEX = (
    "An index must be a whole number, and this one is text. Only a dictionary has text for keys."
    " If the text holds digits, use “int(…)”."
)
MOVE_UP = "If a later line gives it its first value, move that line up."

# By the error and a part of CPython's text. The first row that fits is used. {0} and {1} stand
# for the types that the text names in quotes.
PLAIN_WORDS: list[tuple[type, str, str]] = [
    (ZeroDivisionError, "zero", "It tried to divide by zero. Test the number with “if” first."),
    (IndexError, "from empty", "It tried to take an item from something empty. Test that first."),
    (IndexError, "from an empty", "It tried to take an item from something empty."),
    (
        IndexError,
        "assignment index",
        f"That item does not exist. {COUNTING} To add an item, use “append”.",
    ),
    (IndexError, "out of range", f"It asked for an item past the end. {COUNTING}"),
    (ValueError, "for int()", "“int” needs text that is a whole number, such as '12'."),
    (ValueError, "string to float", "“float” needs text that is a number, such as '1.5'."),
    (
        ValueError,
        "values to unpack",
        "There must be as many names on the left as there are values.",
    ),
    (ValueError, "not in list", "The list has no such item. Test with “in” first."),
    (
        RuntimeError,
        "during iteration",
        "Items were added or removed during a loop over them. Loop over a copy: “list(…)”.",
    ),
    (TypeError, "object is not callable", "It tried to call {0}, which is not a function."),
    (TypeError, "NoneType", f"It tried to use a value that is None. {NONE_SOURCES}"),
    (TypeError, "'function' object is not subs", "A call takes round brackets, not square ones."),
    (TypeError, "method' object is not subs", "A call takes round brackets, not square ones."),
    (TypeError, "'function'", BRACKETS),
    (TypeError, "method'", BRACKETS),
    (TypeError, "can only concatenate str", JOIN),
    (TypeError, "for +: 'int' and 'str'", JOIN),
    (TypeError, "for +: 'float' and 'str'", JOIN),
    (
        TypeError,
        "can only concatenate list",
        "“+” joins two lists. For a new list with one more item, write “+ [item]”."
        " To change the list itself, use “append”.",
    ),
    (TypeError, "not supported between", "It tried to compare {0} with {1}."),
    (TypeError, "unsupported operand", "It tried to calculate with {0} and {1}."),
    (TypeError, "multiply sequence", "Text or a list can be multiplied only by a whole number."),
    (TypeError, "'float' object cannot be int", f"It needs a whole number. {WHOLE}"),
    (TypeError, "interpreted as an integer", "It needs a whole number, and was given {0}."),
    (TypeError, "slices, not tuple", TWO_INDEXES),
    (TypeError, "integers, not 'tuple'", TWO_INDEXES),
    (TypeError, "slices, not str", TEXT_INDEX),
    (TypeError, "integers, not 'str'", TEXT_INDEX),
    (TypeError, "slices, not float", f"An index must be a whole number. {WHOLE}"),
    (TypeError, "integers, not 'float'", f"An index must be a whole number. {WHOLE}"),
    (TypeError, "indices must be", "An index must be a whole number, such as 0."),
    (TypeError, "'int' object is not iter", "A number has no items. To count, use “range(…)”."),
    (TypeError, "is not iterable", "It tried to loop over {0}, which has no items."),
    (TypeError, "not subscriptable", "It used “[…]” on {0}, which has no items."),
    (TypeError, "has no len()", "It asked for the length of {0}, which has no length."),
    (
        TypeError,
        "item assignment",
        "It tried to change a part of {0}, which is not allowed. Make a new value.",
    ),
    (
        TypeError,
        "unhashable",
        "A list, a set or a dictionary cannot be a key, or an item of a set."
        " Use a tuple, such as “(row, column)”.",
    ),
    (TypeError, "expected str instance", "“join” takes only text. Use “str(…)” on each item."),
    (
        TypeError,
        "argument: 'self'",
        "A method needs an object. Make one first: write “()” after the class’s name.",
    ),
    (TypeError, "required positional", "The call leaves out a value that the function needs."),
    (TypeError, "positional argument", "The call gives more values than the function takes."),
    (TypeError, "deque.pop() takes", "To take the first item of a deque, use “popleft()”."),
    (TypeError, "() takes no arguments (", "This call takes nothing between its brackets."),
    (
        TypeError,
        "() takes no arguments",
        "To take values, a class needs “__init__”, with two “_” on each side. Check its spelling.",
    ),
]


def text_of(error: BaseException) -> str:
    try:
        return str(error)[:MAX_TEXT]
    except BaseException:
        # The program's own class of error may fail here too.
        return ""


def from_table(error: BaseException, text: str) -> str:
    for kind, part, words in PLAIN_WORDS:
        if type(error) is kind and part in text:
            quoted = text.replace('"', "'").split("'")[1::2]
            types = [name for name in quoted if name.isidentifier()]
            kinds = [kind_words(name) for name in types if words != JOIN or name != "str"]
            is_typed = words != JOIN and "str" in types and ("int" in text or "float" in text)
            said = words.format(*kinds, "a value", "a value")
            return f"{said} {CONVERT}" if is_typed and "indices" not in text else said
    return ""


def hidden_built_in(text: str, frame: FrameType) -> str:
    """A variable that has the name of a built-in function, and the type that was called."""
    for name, value in {**frame.f_globals, **frame.f_locals}.items():
        is_used = name in frame.f_code.co_names or name in frame.f_code.co_varnames
        fits = text.startswith(f"'{type(value).__name__}'")
        if is_used and fits and callable(frame.f_builtins.get(name)):
            return f"The variable {quote(name)} hides Python’s function of that name. Rename it."
    return ""


def lacks_self(text: str, frame: FrameType) -> bool:
    """Whether the text is about a method whose first parameter has another name."""
    owner, _, name = text.partition("()")[0].partition(".")
    found = frame.f_globals.get(owner)
    method = vars(found).get(name) if isinstance(found, type) else None
    if method is None or type(method).__name__ != "function":
        return False
    return method.__code__.co_varnames[:1] != ("self",)


def missing_attribute(error: AttributeError, name: str) -> str:
    holder = error.obj
    if holder is None:
        return f"It asked for {quote('.' + name)} of something that is None. {NONE_SOURCES}"
    kind = type(holder).__name__
    if kind in ("function", "method", "builtin_function_or_method"):
        return BRACKETS
    # `dir` would run the program's own `__dir__`.
    known = list(object.__dir__(holder))
    owner = {"module": "that module", "Maze": "the maze", "type": "that class"}.get(kind)
    advice = did_you_mean(name, nearest(name, known))
    if name == "length":
        advice = "To get a length in Python, write “len(…)”."
    elif name == "push" and kind == "list":
        advice = did_you_mean(name, "append")
    elif type(holder) is dict and name in holder:
        advice = f'A key goes in square brackets: ["{name}"].'
    return f"There is no {quote('.' + name)} in {owner or kind_words(kind)}. {advice}"


def hidden_module(error: BaseException) -> str:
    """The program's file that lacks a name, if it stands in for a module of the library."""
    module = error.obj if type(error) is AttributeError else None
    if type(error) is ImportError:
        module = sys.modules.get(error.name or "")
    # Only the program's own modules have a file.
    file = vars(module).get("__file__") if type(module) is type(sys) else None
    if type(file) is not str:
        return ""
    name = file.rpartition("/")[2].removesuffix(".py")
    if name not in sys.stdlib_module_names:
        return ""
    return f"If you meant Python’s own {quote(name)}, your file {quote(file)} hides it."


def plain_words(error: BaseException, text: str, frame: FrameType) -> str:
    if type(error) is UnboundLocalError:
        return (
            f"A variable of this function is used before it has a value. {MOVE_UP}"
            " To change a variable from outside the function, name it after “global”."
        )
    if type(error) is NameError and (name := error.name):
        meant = nearest(name, [*frame.f_locals, *frame.f_globals, *frame.f_builtins])
        advice = (
            did_you_mean(name, meant)
            if meant
            else f"Give it a value before this line runs. {MOVE_UP}"
        )
        return f"There is nothing called {quote(name)} yet. {advice}"
    if type(error) is AttributeError and error.name and "has no attribute" in text:
        return missing_attribute(error, error.name)
    if type(error) is KeyError:
        return missing_key(error, text, frame)
    if type(error) is AssertionError:
        return "The test after “assert” is false."
    if type(error) is TypeError:
        if text.endswith("is not callable") and (hidden := hidden_built_in(text, frame)):
            return hidden
        if field := field_in_brackets(text, frame):
            return field
        if "given" in text and lacks_self(text, frame):
            return "Python passes the object to each method. Write “self” as its first parameter."
    return from_table(error, text)


def callers(trail: list[tuple[FrameType, int]]) -> str:
    """The program's lines that led to the last call, innermost first."""
    here = trail[-1][0].f_code.co_filename
    lines: dict[str, None] = {}
    for frame, line in reversed(trail[:-1]):
        file = frame.f_code.co_filename
        lines[f"line {line}" if file == here else f"line {line} of {file}"] = None
    places = list(lines)
    if len(places) > MAX_CALLERS:
        places[MAX_CALLERS - 1 : -1] = ["other calls"]
    return f"This code was called from {', which was called from '.join(places)}." if places else ""


def explain_thrown(
    error: BaseException, trail: list[tuple[FrameType, int]]
) -> tuple[str, dict[str, object] | None]:
    """The message, and the problem's cause. `trail` has the program's calls, outermost first."""
    name, text = type(error).__name__, text_of(error)
    said = f"{name}: {text}" if text else name
    if not trail:
        return (text if isinstance(error, Refused) else said), None
    frame, line = trail[-1]
    if isinstance(error, Refused):
        said = f"{text} {callers(trail)}".rstrip()
        return said, exception_cause("Refused", frame.f_code.co_filename, line)
    cause = exception_cause(name, frame.f_code.co_filename, line)
    if type(error) is NameError and error.name:
        cause: dict[str, object] = {"kind": "unknown-name", "name": error.name}
    words = f"{plain_words(error, text, frame)} {hidden_module(error)}".strip()
    path = callers(trail)
    if words:
        return " ".join(filter(None, [words, path, f"Python says: {said}"])), cause
    stop = "" if said.endswith((".", "!", "?")) else "."
    return (f"{said}{stop} {path}" if path else said), cause
