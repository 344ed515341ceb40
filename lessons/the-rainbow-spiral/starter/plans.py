WAYS = ["right", "down", "left", "up"]
COLORS = ["red", "orange", "gold", "green", "blue", "purple"]


def stairs(width):
    """The plan for stairs in a maze of this width."""
    plan = []
    for step in range(1, width):
        plan.append({"way": "right", "squares": 1, "color": "gold"})
        plan.append({"way": "down", "squares": 1, "color": "orange"})
    return plan


def spiral(width):
    """The plan for a spiral in a maze of this width."""
    plan = [{"way": "right", "squares": width - 1, "color": "red"}]
    squares = width - 1
    for turn in range(1, width):
        plan.append({"way": WAYS[turn % 4], "squares": squares, "color": COLORS[turn % 6]})
        if turn % 2 == 0:
            squares -= 2
    return plan
