"""Says why an exception ended a run. It is loaded into every run, so it imports little."""

from dory.refusals import Refused

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType


def explain_thrown(
    error: BaseException, trail: list[tuple[FrameType, int]]
) -> tuple[str, dict[str, object] | None]:
    """The message, and the problem's cause. `trail` has the program's calls, outermost first."""
    if isinstance(error, Refused):
        return str(error), None
    return f"{type(error).__name__}: {str(error)[:1000]}", None
