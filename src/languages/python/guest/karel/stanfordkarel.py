"""Another name under which programs import Karel."""

from stanfordkarel import *  # noqa: F403
