"""Karel's colours, and the maze's paint for each."""

BLANK = ""
BLACK = "Black"
BLUE = "Blue"
CYAN = "Cyan"
DARK_GRAY = "Dark Gray"
GRAY = "Gray"
GREEN = "Green"
LIGHT_GRAY = "Light Gray"
MAGENTA = "Magenta"
ORANGE = "Orange"
PINK = "Pink"
RED = "Red"
WHITE = "White"
YELLOW = "Yellow"

__all__ = [
    "BLACK",
    "BLANK",
    "BLUE",
    "CYAN",
    "DARK_GRAY",
    "GRAY",
    "GREEN",
    "LIGHT_GRAY",
    "MAGENTA",
    "ORANGE",
    "PINK",
    "RED",
    "WHITE",
    "YELLOW",
]

PAINTS = {name.lower().replace("_", " ") for name in __all__ if name != "BLANK"}
# The early versions of the library have these values for five of the colours, and None for BLANK.
OTHER_NAMES = {
    "gray30": "dark gray",
    "gray55": "gray",
    "gray80": "light gray",
    "magenta3": "magenta",
    "snow": "white",
    # Code in Place takes the web's names.
    "darkgray": "dark gray",
    "darkgrey": "dark gray",
    "grey": "gray",
    "lightgray": "light gray",
    "lightgrey": "light gray",
    "transparent": "",
}


def paint_for(color: object) -> str | None:
    """None for what is not one of Karel's colours."""
    if color is None or color == BLANK:
        return ""
    name = str(color).lower()
    return name if name in PAINTS else OTHER_NAMES.get(name)
