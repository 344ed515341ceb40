def stairs(width):
    """The plan for stairs in a maze of this width."""
    plan = []
    for step in range(1, width):
        plan.append({"way": "right", "squares": 1, "color": "gold"})
        plan.append({"way": "down", "squares": 1, "color": "orange"})
    return plan


def castle(width):
    """The plan for a castle in a maze of this width."""
    plan = [{"way": "up", "squares": 5, "color": "gold"}]
    for column in range(3, width, 4):
        plan.append({"way": "right", "squares": 2, "color": "red"})
        plan.append({"way": "down", "squares": 2, "color": "gold"})
        plan.append({"way": "right", "squares": 2, "color": "gold"})
        plan.append({"way": "up", "squares": 2, "color": "gold"})
    plan.append({"way": "right", "squares": 2, "color": "red"})
    plan.append({"way": "down", "squares": 5, "color": "gold"})
    plan.append({"way": "left", "squares": width - 1, "color": "orange"})
    return plan
