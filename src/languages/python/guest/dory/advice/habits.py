"""Ways of writing that are never Python: from JavaScript, Java, Python 2 or a slip."""

BLOCK = r"(?:if|elif|else|while|for|def|class|try|except|finally)\b"
BRACES = "Python has no braces around a block. End the line with “:”, and indent the lines below."
COMMENT = "A comment starts with “#” in Python."
COUNT = "To count, write “for i in range(5):”. To loop over a list, write “for item in items:”."

# A pattern, its message, and what replaces its group `at` if one thing is right. Each is tried on
# the line where Python stopped, in which what strings and comments hold is blanked out. In a
# message, {0} stands for that group.
HABITS: list[tuple[str, str, str | None]] = [
    (r"(?:^|[:;])\s*(?P<at>//)", COMMENT, "#"),
    (r"\s(?P<at>//) *[A-Za-z]+ +(?!(?:if|else|for|and|or|in|is|not)\b)[A-Za-z]", COMMENT, "#"),
    (r"(?P<at>/\*)", f"{COMMENT} Put one at the start of each line.", None),
    (
        r"^\s*(?P<at>for)\s*\(.*(?:;|\b(?:let|const|var) )",
        f"That is not Python’s “for”. {COUNT}",
        None,
    ),
    (r"^\s*for \w+ (?P<at>of)\b", "Python writes “in” here, as in “for item in items:”.", "in"),
    (
        r"^\s*(?P<at>for|repeat) [\w ]*\d+(?: times)?:",
        f"That is not a loop in Python. {COUNT}",
        None,
    ),
    (r"^\s*(?P<at>export) ", "Python has no “export”. A program runs from its first line.", None),
    (
        r"^\s*(?P<at>function|func|void|define) +\w+ *\(",
        "Python makes a function with “def”.",
        "def",
    ),
    (r"^\s*(?P<at>public|private) \w", "That is Java. Python makes a function with “def”.", None),
    (
        r"^\s*(?P<at>(?:let|const|var|int|double|float|boolean|String) +)\w+ *[=:]",
        "Python needs no “{0}”. A variable is made by giving it a value, as in “steps = 0”.",
        "",
    ),
    (r"^\s*(?P<at>else +if|elseif|elsif)\b(?! *=)", "Python writes “{0}” as “elif”.", "elif"),
    (r"^\s*(?P<at>else) +[^\s:{].*:\s*$", "“else” cannot have a test. Write “elif”.", "elif"),
    (r"^\s*(?P<at>elif) *:", "“elif” needs a test. For all other cases, write “else”.", "else"),
    (r"(?P<at>===)", "Python compares with “==”. It has no “===”.", "=="),
    (r"(?P<at>!==|<>|=!(?= ))", "Python writes “is not equal to” as “!=”.", "!="),
    (
        r"\b(?P<at>and|or) +(?:[<>]|[=!]=)",
        "Each side of “{0}” must be a whole test, as in “n > 3 {0} n < 5”.",
        None,
    ),
    (
        r"^\s*(?:def|for|if|elif|while)\b[^()]*(?P<at>\()(?:[^()]|\([^()]*\))*:$",
        "This “(” is never closed. Add its “)” before the “:”.",
        None,
    ),
    (r"(?P<at>=<)", "“Less than or equal to” is written “<=”.", "<="),
    (r"^\s*(?:if|elif|while)\b.*(?P<at>=>)", "“Greater than or equal to” is written “>=”.", ">="),
    (r"(?P<at>=>)", "Python has no “=>”. Make a function with “def” or “lambda”.", None),
    (r"(?P<at> *&& *)", "Python writes “&&” as “and”.", " and "),
    (r"(?P<at> *\|\| *)", "Python writes “||” as “or”.", " or "),
    (r"(?<!\w)(?P<at>!(?!=) *)(?=[\w(])", "Python writes “!” as “not”.", "not "),
    (r"[\w\]](?P<at> *\+\+)\s*;?\s*$", "Python has no “++”. To add one, write “+= 1”.", " += 1"),
    (r"[\w\]](?P<at> *--)\s*;?\s*$", "Python has no “--”. To subtract one, write “-= 1”.", " -= 1"),
    (
        r"(?P<at>\bnew +)(?=[A-Z]\w*\()",
        "Python needs no “new”. Write only the class’s name and “(…)”.",
        "",
    ),
    (r"^\s*(?P<at>switch)\b.*[{:]\s*$", "Python has no “switch”. Use “if” and “elif”.", None),
    (r"^\s*(?P<at>do) *[{:]\s*$", "Python has no “do”. Use “while True:” and “break”.", None),
    (r"^\s*(?P<at>catch)\b.*[{:]\s*$", "Python writes “catch” as “except”.", None),
    (r"^\s*(?P<at>throw) +\w", "Python writes “throw” as “raise”.", "raise"),
    (rf"^\s*{BLOCK}(?:.*[\w)\]'\"])?(?<!\bin) *(?P<at>\{{)\s*$", BRACES, None),
    (rf"^\s*{BLOCK}.*\) *(?P<at>\{{)", BRACES, None),
    (r"^\s*(?P<at>\}) *(?:else|elif)\b", BRACES, None),
    (rf"^\s*{BLOCK}[^:]*(?P<at>;)\s*$", "This line must end with a colon, “:”, not “;”.", ":"),
    (
        r"^\s*(?:if|elif|while)\b.*\w\W*?(?P<at> +(?:then|do):?)\s*$",
        "Python has no “{0}”. Write “:”.",
        ":",
    ),
    (r"(?P<at>`)", "Python has no “`”. To put values in text, write f'Row {{row}}'.", None),
    (r"(?P<at>\?).*:", "Python has no “? :”. Write “a if test else b”.", None),
    (
        r"(?:^\s*def +|^\s*maze\.)(?P<at>\w+ +\w+)\(",
        "A name cannot have spaces. Join its words with “_”.",
        None,
    ),
    (
        r"^\s*(?P<at>class|def|for|from|global|in|is|lambda|pass|return|try|True|False) *=(?!=)",
        "“{0}” is one of Python’s own words, so it cannot name a variable. Choose another name.",
        None,
    ),
]

# What slides and word processors put in place of the keyboard's characters.
LOOK_ALIKES = {
    **dict.fromkeys("“”„‟″", '"'),
    **dict.fromkeys("‘’‚‛′´", "'"),
    **dict.fromkeys("–—−", "-"),
    **dict.fromkeys("\u00a0\u2002\u2003\u2009\u202f\u3000", " "),
    **dict.fromkeys("\u200b\u200c\u200d\u2060\ufeff", ""),
    **dict(zip("≤≥≠×÷（）：，", ["<=", ">=", "!=", "*", "/", "(", ")", ":", ","], strict=True)),
}
