"""Finds what will run, but is hardly what was meant."""

import ast
from itertools import islice

from dory.advice.code import Code
from dory.advice.facts import Facts
from dory.advice.mistake import Mistake, problem_at
from dory.advice.program import Program
from dory.advice.rules import abilities, calls, conditions, names, values, variables
from dory.advice.wording import exception_cause
from dory.files import File, Problem

RULES = [
    names.missing_modules,
    names.unknown_names,
    abilities.wrong_abilities,
    abilities.wrong_calls,
    abilities.wrong_answers,
    variables.used_too_early,
    variables.hidden_functions,
    calls.missing_brackets,
    calls.never_called,
    calls.missing_returns,
    calls.wrong_counts,
    conditions.half_comparisons,
    conditions.text_against_number,
    conditions.idle_lines,
    values.missing_members,
    values.wrong_sums,
    values.wrong_numbers,
    values.past_the_end,
    values.missing_f,
]
MAX_PER_RULE = 25
# A bare `except` is seldom meant for these, and would hide them from the learner.
SLIPS = ("NameError", "UnboundLocalError", "AttributeError")


def is_expected(code: Code, node: ast.AST, error: str) -> bool:
    """Whether the program is ready for this error, and so may cause it on purpose."""
    names = {"ImportError", "ModuleNotFoundError"} if error == "Refused" else {error}
    if error not in SLIPS:
        names |= {"", "Exception", "BaseException"}
    for part in code.around(node):
        holder = code.parent[part]
        if type(holder) is ast.Try and part in holder.body:
            for handler in holder.handlers:
                caught = getattr(handler.type, "elts", [handler.type])
                if any(getattr(each, "id", "") in names for each in caught):
                    return True
    return False


def warning_of(code: Code, mistake: Mistake) -> Problem:
    at, error, message = mistake.at, mistake.raises, mistake.message
    # The run's problem takes this message, and a learner will search for the error's name.
    if error and error != "Refused":
        message += f" ({error})"
    warning = problem_at(code.file, "warning", mistake.span or code.span(at), message, mistake.fix)
    if mistake.cause:
        warning["cause"] = mistake.cause
    elif error:
        line = (type(at) is ast.Attribute and at.end_lineno) or at.lineno
        warning["cause"] = exception_cause(error, code.file.name, line)
    if error:
        last = at.end_lineno or at.lineno
        end = {"line": last, "column": 2 * len(code.file.lines[last - 1]) + 1}
        warning["forecast"] = {"from": {"line": at.lineno, "column": 1}, "to": end}
    return warning


def find_warnings(files: list[File], offered: list[str], called: list[str] | None) -> list[Problem]:
    """The main file is the first. `called` are the functions that Check calls, if it calls any."""
    try:
        return apply_rules(Program(files, offered, called))
    except RecursionError:
        # A program that is too tangled to follow may still be right, and must be let run.
        return []


def apply_rules(program: Program) -> list[Problem]:
    warnings: list[Problem] = []
    for code in program.codes:
        facts = Facts(code, program)
        found = [each for rule in RULES for each in islice(rule(facts), MAX_PER_RULE)]
        found = [m for m in found if not (m.raises and is_expected(code, m.at, m.raises))]
        found.sort(key=lambda mistake: (mistake.at.lineno, mistake.at.col_offset))
        warnings += [warning_of(code, mistake) for mistake in found]
    return warnings
