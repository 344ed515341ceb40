from squares import STEPS, is_open


def explore(seen):
    """Return True on finding Nemo. If not, leave Dory on the square where this call began."""
    # Your four steps go here.
    return False


explore(set())
