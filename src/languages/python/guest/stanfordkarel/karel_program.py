"""Where programs that catch Karel's exception import it from."""

from stanfordkarel.commands import KarelException

__all__ = ["KarelException"]
