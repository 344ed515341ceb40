"""Stanford's Karel, played by Dory. docs/karel.md describes it."""

from stanfordkarel import colors, commands
from stanfordkarel.colors import *  # noqa: F403
from stanfordkarel.commands import *  # noqa: F403
from stanfordkarel.commands import KarelException, beepers_present
from stanfordkarel.start import execute_karel_task, run_karel_program

# Its name in the copies of the library that have `execute_karel_task`.
on_beeper = beepers_present

__all__ = ["KarelException", "execute_karel_task", "on_beeper", "run_karel_program"]
__all__ += colors.__all__
__all__ += commands.__all__
