WAYS = ["right", "down", "left", "up"]


def dance(width):
    """The directions of a dance that starts in the middle of a maze of this width."""
    ways = []
    for side in range(width // 2, 0, -2):
        for loop in range(4):
            for turn in range(4):
                for step in range(side):
                    ways.append(WAYS[(loop + turn) % 4])
    return ways
