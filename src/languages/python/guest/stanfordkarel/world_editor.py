"""Some programs import the original's editor, though they do not open it."""

from dory.refusals import Refused


def run_world_editor() -> None:
    raise Refused("Karel’s world editor does not open here. Use the maze editor in the page.")


__all__ = ["run_world_editor"]
