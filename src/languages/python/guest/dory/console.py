"""`print` and `input`, and the streams behind them."""

import sys

from _dory import ask


class Screen:
    encoding = "utf-8"

    def __init__(self, request: int) -> None:
        self._request = request

    def write(self, text: object) -> int:
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text).__name__}")
        ask(self._request, text)
        return len(text)

    def writelines(self, lines: list[str]) -> None:
        for line in lines:
            self.write(line)

    def flush(self) -> None:
        pass

    def isatty(self) -> bool:
        return False


class Keyboard:
    def __init__(self, request: int) -> None:
        self._request = request

    def readline(self) -> str:
        return f"{ask(self._request)}\n"

    def __iter__(self) -> Keyboard:
        return self

    __next__ = readline


def connect(write: int, read_line: int) -> None:
    """Python's own `print` and `input` use whatever these streams are."""
    screen = Screen(write)
    sys.__dict__.update(stdout=screen, stderr=screen, stdin=Keyboard(read_line))
