"""Says why a file does not compile, starting from what CPython says."""

import ast
import re

from dory.advice.habits import BRACES, HABITS, LOOK_ALIKES
from dory.advice.mistake import Edit, Fix, Span, change_to, line_start, problem_at
from dory.advice.wording import did_you_mean, nearest, quote
from dory.files import File, Problem

type Found = tuple[Span, str, Fix | None]

STRING_OR_COMMENT = r"#.*|('''|\"\"\")(?s:\\.|.)*?(?:\1|\Z)|(['\"])(?:\\(?s:.)|.)*?(?:\2|(?=\n)|\Z)"
KEYWORDS = "if elif else while for def class return import from try except break pass".split()
# Some patterns would be slow on a longer one.
MAX_HABIT_LINE = 300
CLOSERS = {"(": ")", "[": "]", "{": "}"}
NOT_A_TARGET = "Only a variable can be left of “=”, as in “total = a + b”. To compare, use “==”."

# By a pattern for CPython's text. A message is given the pattern's groups.
PLAIN_WORDS = [
    (
        r"expected an indented block after (?:'(\w+)' statement|(\w+) definition) on line (\d+)",
        "Line {2} ends with “:”, so the lines that belong to it must be indented. Put four more"
        " spaces before them, or move an indented line here. If there are none yet, write “pass”.",
    ),
    (
        "unexpected indent",
        "This line is indented further than the one above, which does not end with “:”. Remove the"
        " extra spaces, or move the line into the block that it belongs to.",
    ),
    (
        "unindent does not match",
        "This line’s indentation matches no line above it. Give it the same spaces as the other"
        " lines of its block, or move it to that block.",
    ),
    (r"unmatched '(.)'", "This “{0}” closes nothing. Remove it, or add the bracket that opens it."),
    (
        r"closing parenthesis '(.)' does not match opening parenthesis '(.)'( on line \d+)?",
        "This “{0}” does not match the “{1}”{2}. Close each bracket with one of its own kind.",
    ),
    ("unterminated triple", "These three quotes are never closed. End the text with three more."),
    (
        "unterminated (?:f-)?string",
        "This text is never closed. End it on this line with the quote that it starts with. Text"
        " that has an apostrophe in it needs double quotes around it.",
    ),
    (r"f-string: (?:expecting|single) .*'\}'", "In an f-string, each “{{” needs its “}}”."),
    (
        "'return' outside function",
        "“return” works only inside a function. Put it below its “def”, indented. To end the"
        " program, use “exit()”.",
    ),
    (
        "'(break|continue)' (?:outside|not properly in) loop",
        "“{0}” works only inside a loop. Check that it is indented under its “while” or “for”.",
    ),
    (".*forgot a comma", "Something is missing between these values, such as a comma or a “+”."),
    (
        ".*part of the string",
        "A quote ends this text early. Use the other kind of quote around it.",
    ),
    (r"expected '\('", "A function’s name needs brackets after it, as in “def swim():”."),
    ("cannot assign to|.*illegal expression for augmented", NOT_A_TARGET),
    ("invalid decimal literal", "A name cannot start with a digit. To multiply, write “2 * x”."),
    ("leading zeros", "A whole number cannot start with 0. Remove the 0."),
    ("expected 'except' or 'finally'", "A “try” needs an “except” with the same indentation."),
    (
        r"name '(\w+)' is (?:used prior to|assigned to before) (\w+)",
        "“{1} {0}” must come before any use of “{0}”. Move it to the top of the function.",
    ),
]


def blanked(text: str) -> str:
    """The same length of text, with no comments and with nothing inside its strings."""

    def blank(match: re.Match[str]) -> str:
        if match[0][0] == "#":
            return " " * len(match[0])
        inside = "\n".join(" " * len(line) for line in match[0][1:-1].split("\n"))
        return f'"{inside}"'[: len(match[0])]

    return re.sub(STRING_OR_COMMENT, blank, text)


class Stop:
    """Where Python stopped reading."""

    def __init__(self, file: File, error: SyntaxError) -> None:
        self.file, self.error, self.said = file, error, error.msg
        self.number = min(error.lineno or 1, len(file.lines))
        self.start = line_start(file, self.number)
        self.text = file.text[self.start :].partition("\n")[0]
        self.code = blanked(file.text)[self.start : self.start + len(self.text)].rstrip()
        self.indent = len(self.text) - len(self.text.lstrip())
        self.end = self.start + len(self.code)
        self.whole = (self.start + self.indent, self.end)
        column = min(max((error.offset or 1) - 1, 0), len(self.text))
        last = (error.end_offset or 0) - 1 if error.end_lineno == error.lineno else len(self.code)
        self.span = (self.start + column, self.start + max(last, column + 1))

    def span_in_line(self, match: re.Match[str], group: int | str) -> Span:
        return self.start + match.start(group), self.start + match.end(group)

    def is_mended_by(self, *edits: Edit) -> bool:
        """Whether Python then reads past this line. Edits are in the order of the text."""
        text = self.file.text
        for start, end, new in reversed(edits):
            text = text[:start] + new + text[end:]
        try:
            ast.parse(text.removeprefix("\ufeff"))
        except SyntaxError as error:
            is_bracket = "never closed" in self.said and "never closed" in error.msg
            return (error.lineno or 0) > self.number and not is_bracket
        return True

    def if_it_mends(self, fix: Fix) -> Fix | None:
        return fix if self.is_mended_by(*fix[1]) else None


def null_character(stop: Stop) -> Found | None:
    places = [at for at, each in enumerate(stop.file.text) if each == "\0"]
    if not places:
        return None
    message = "There is an invisible NUL character here. Remove it, or save the file as UTF-8 text."
    fix = ("Remove it", [(places[0], places[0] + 1, "")]) if len(places) == 1 else None
    return (places[0], places[0] + 1), message, fix


def strange_character(stop: Stop) -> Found | None:
    named = re.match(r"invalid (?:non-printable )?character .*U\+(\w+)", stop.said)
    if not named:
        return None
    character = chr(int(named[1], 16))
    plain = LOOK_ALIKES.get(character)
    if plain is None:
        return stop.span, f"{quote(character)} is allowed only in text or in a comment.", None
    at = stop.start + max(stop.code.find(character), 0)
    if plain not in ("'", '"'):
        what = quote(character) if plain.strip() else "This invisible character"
        advice = f"Type {quote(plain)} instead." if plain.strip() else "Type it again as a space."
        edits = [
            (place, place + 1, plain)
            for place, each in enumerate(stop.code.ljust(len(stop.text)), stop.start)
            if each == character
        ]
        message = f"{what} is not allowed in Python code. Was it copied from a document? {advice}"
        return (at, at + 1), message, ("Use the plain character", edits) if edits else None
    # An apostrophe inside a word is part of the text.
    edits = [
        (*stop.span_in_line(match, 0), plain)
        for match in re.finditer(r"(?<!\w)\W|\W(?!\w)", stop.text)
        if LOOK_ALIKES.get(match[0]) == plain and stop.start + match.start() >= at
    ]
    message = f"This is a curly quote. Python needs straight quotes: {plain}."
    return (at, at + 1), message, stop.if_it_mends(("Use straight quotes", edits))


def mixed_tabs(stop: Stop) -> Found | None:
    above = [line for line in stop.file.lines[: stop.number - 1] if line.strip()][-1:]
    indents = "".join(line[: len(line) - len(line.lstrip())] for line in [*above, stop.text])
    is_mixed = isinstance(stop.error, IndentationError) and {" ", "\t"} <= set(indents)
    if not is_mixed and not isinstance(stop.error, TabError):
        return None
    # How wide a tab was meant to be decides which block a line is in, so there is no fix.
    message = (
        "The indentation here mixes tabs and spaces, which look alike but differ for Python."
        " Indent this line and those around it again, with spaces only."
    )
    return (stop.start, stop.start + stop.indent), message, None


def indented_start(stop: Stop) -> Found | None:
    if stop.said != "unexpected indent" or blanked(stop.file.text[: stop.start]).strip(
        "\ufeff \t\n"
    ):
        return None
    message = (
        "The first line of a program must not be indented. Remove the spaces before it, or move it"
        " into the block that it belongs to."
    )
    return stop.whole, message, None


def habit(stop: Stop) -> Found | None:
    # What follows a curly quote was meant as text.
    code = re.split("[“”‘’]", stop.code)[0]
    for pattern, message, meant in HABITS if len(code) <= MAX_HABIT_LINE else []:
        if match := re.search(pattern, code):
            span = stop.span_in_line(match, "at")
            fix = None
            if meant is not None:
                fix = change_to(span, meant.strip())[0], [(*span, meant)]
            return span, message.format(match["at"].strip()), fix
    if stop.said == "unmatched '}'" and stop.code.strip() == "}":
        return stop.span, BRACES, change_to(stop.span, "")
    return None


def old_print(stop: Stop) -> Found | None:
    match = re.search(r"(?:^|:)\s*(print)( +)[^\s(=]", stop.code)
    if not match:
        return None
    fix = "Add the brackets", [(*stop.span_in_line(match, 2), "("), (stop.end, stop.end, ")")]
    is_plain = not stop.code.endswith(",") and ">>" not in stop.code and ";" not in stop.code
    message = "“print” needs brackets around what it prints, as in “print('Hi')”."
    return stop.span_in_line(match, 1), message, stop.if_it_mends(fix) if is_plain else None


def single_equals(stop: Stop) -> Found | None:
    if not re.match(r"\s*(if|elif|while|assert|return)\b", stop.code) and ":='" not in stop.said:
        return None
    signs = [stop.span_in_line(each, 0) for each in re.finditer(r"(?<![=!<>:])=(?!=)", stop.code)]
    message = "“=” gives a variable a value. To ask whether two things are equal, write “==”."
    # Of several, some may name a call's arguments. So the fewest that mend the line are changed.
    for chosen in [[sign] for sign in signs[:4]] + ([signs] if len(signs) > 1 else []):
        edits = [(*sign, "==") for sign in chosen]
        colon = [] if ":" in stop.code else [(stop.end, stop.end, ":")]
        if stop.is_mended_by(*edits) or (colon and stop.is_mended_by(*edits, *colon)):
            return chosen[0], message, ("Change to “==”", edits)
    return (stop.span, message, None) if ":='" in stop.said else None


def missing_colon(stop: Stop) -> Found | None:
    fix = "Add “:”", [(stop.end, stop.end, ":")]
    if stop.code.endswith(":") or not (stop.if_it_mends(fix) or stop.said == "expected ':'"):
        return None
    message = "A colon is missing. A line that starts a block ends with “:”."
    return (max(stop.end - 1, stop.start), stop.end), message, stop.if_it_mends(fix)


def misspelt_keyword(stop: Stop) -> Found | None:
    match = re.match(r"\s*([A-Za-z]+)\b", stop.code)
    meant = match and match[1] not in KEYWORDS and nearest(match[1], KEYWORDS)
    if not match or not meant:
        return None
    span = stop.span_in_line(match, 1)
    fix = stop.if_it_mends(change_to(span, meant))
    message = f"Python does not know {quote(match[1])}. {did_you_mean(match[1], meant)}"
    return (span, message, fix) if fix else None


def open_bracket(stop: Stop) -> Found | None:
    match = re.match(r"'(.)' was never closed", stop.said)
    if not match:
        return None
    closer = CLOSERS[match[1]]
    end = stop.end - stop.code.endswith(":")
    # Where there is more than one call or a sum, the bracket could close in several places.
    rest = stop.code[stop.span[0] - stop.start + 1 :]
    is_plain = not re.search(r"[-+*/<>=%]|,$|\b(and|or)\b|\(.*,", rest)
    fix = stop.if_it_mends((f"Add “{closer}”", [(end, end, closer)])) if is_plain else None
    return stop.span, f"This “{match[1]}” is never closed. Add its “{closer}”.", fix


def lone_branch(stop: Stop) -> Found | None:
    match = re.match(r"\s*(else|elif)\b", stop.code)
    if not match or stop.span[0] != stop.whole[0] or isinstance(stop.error, IndentationError):
        return None
    message = (
        f"This {quote(match[1])} has no “if” to belong to. Put it below its “if”, with the same"
        " indentation. The lines between them must be indented more, and “else” must come last."
    )
    return stop.span_in_line(match, 1), message, None


def from_table(stop: Stop) -> Found:
    is_indent = isinstance(stop.error, IndentationError)
    for pattern, words in PLAIN_WORDS:
        if match := re.match(pattern, stop.said):
            return stop.whole if is_indent else stop.span, words.format(*match.groups("")), None
    if stop.said != "invalid syntax":
        return stop.span, f"Python cannot read this line. It says: {stop.said}", None
    at = stop.file.text[slice(*stop.span)].strip() if stop.span[0] < stop.end else ""
    if not at:
        return stop.whole, "This line ends too early. Something is missing at its end.", None
    advice = "Look just before it for a missing value, comma, bracket or quote."
    return stop.span, f"Python did not expect {quote(at)} here. {advice}", None


def explain_syntax(file: File, error: SyntaxError) -> Problem:
    stop = Stop(file, error)
    readers = [null_character, indented_start, mixed_tabs]
    # A file that parses has a mistake that only compiling finds, and none in its writing.
    if not file.tree.body and not isinstance(error, IndentationError):
        readers += [habit, strange_character, old_print, misspelt_keyword, single_equals]
        readers += [open_bracket, lone_branch, missing_colon]
    found = next(filter(None, (read(stop) for read in readers)), None) or from_table(stop)
    span, message, fix = found
    return problem_at(file, "compile", span, f"{message} ({type(error).__name__})", fix)
