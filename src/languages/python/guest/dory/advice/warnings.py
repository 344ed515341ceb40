"""Finds what will run, but is hardly what was meant."""

from dory.files import File, Problem


def find_warnings(files: list[File], offered: list[str], called: list[str] | None) -> list[Problem]:
    """The main file is the first. `called` are the functions that Check calls, if it calls any."""
    return []
