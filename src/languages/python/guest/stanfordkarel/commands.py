"""Karel's actions and tests, each made of one ability."""

from dory.abilities import maze
from dory.refusals import Refused
from dory.sights import is_clear

from stanfordkarel.colors import paint_for


class KarelException(Refused):
    """An action that Karel cannot do. It has changed nothing."""

    @property
    def message(self) -> str:
        return str(self)


def move() -> None:
    if not maze.forward():
        raise KarelException(
            "Karel cannot move, since the way ahead is blocked. Test “front_is_clear()” first."
        )


def turn_left() -> None:
    maze.turn_left()


def put_beeper() -> None:
    if not maze.put_shell():
        raise KarelException(
            "Karel cannot put a beeper, since the bag is empty. Test “beepers_in_bag()” first."
        )


def pick_beeper() -> None:
    if not maze.take_shell():
        raise KarelException(
            "Karel cannot pick up a beeper, since there is none on this corner."
            " Test “beepers_present()” first."
        )


def paint_corner(color: str | None) -> None:
    paint = paint_for(color)
    if paint is None:
        raise KarelException(
            f"Karel has no color {color!r}. Use one such as RED, BLUE or GREEN, or BLANK to erase."
        )
    maze.paint(paint)


def corner_color_is(color: str | None) -> bool:
    return maze.color_here() == paint_for(color)


def front_is_clear() -> bool:
    return is_clear(maze.look_ahead())


def front_is_blocked() -> bool:
    return not front_is_clear()


def left_is_clear() -> bool:
    return is_clear(maze.look_left())


def left_is_blocked() -> bool:
    return not left_is_clear()


def right_is_clear() -> bool:
    return is_clear(maze.look_right())


def right_is_blocked() -> bool:
    return not right_is_clear()


def beepers_present() -> bool:
    return maze.shells_here() > 0


def no_beepers_present() -> bool:
    return not beepers_present()


def beepers_in_bag() -> bool:
    return maze.shells_in_bag() > 0


def no_beepers_in_bag() -> bool:
    return not beepers_in_bag()


def facing_north() -> bool:
    return maze.get_facing() == "up"


def not_facing_north() -> bool:
    return not facing_north()


def facing_east() -> bool:
    return maze.get_facing() == "right"


def not_facing_east() -> bool:
    return not facing_east()


def facing_south() -> bool:
    return maze.get_facing() == "down"


def not_facing_south() -> bool:
    return not facing_south()


def facing_west() -> bool:
    return maze.get_facing() == "left"


def not_facing_west() -> bool:
    return not facing_west()


__all__ = [
    "beepers_in_bag",
    "beepers_present",
    "corner_color_is",
    "facing_east",
    "facing_north",
    "facing_south",
    "facing_west",
    "front_is_blocked",
    "front_is_clear",
    "left_is_blocked",
    "left_is_clear",
    "move",
    "no_beepers_in_bag",
    "no_beepers_present",
    "not_facing_east",
    "not_facing_north",
    "not_facing_south",
    "not_facing_west",
    "paint_corner",
    "pick_beeper",
    "put_beeper",
    "right_is_blocked",
    "right_is_clear",
    "turn_left",
]
