# An even width has two middles, so no single target would do.
def check(run):
    start, end = run["start"], run["end"]
    count = sum(pile["count"] for pile in end["shells"])
    if count != 1:
        return f"Dory left {count} shells, but she should leave exactly one."
    row, column = end["shells"][0]["row"], end["shells"][0]["column"]
    if row != start["dory"]["row"]:
        return "The shell should lie on the floor of the cave."
    to_the_right = end["width"] - 1 - column
    if abs(column - to_the_right) > 1:
        return (
            "The shell is not in the middle."
            f" The floor has {column} squares to its left and {to_the_right} to its right."
        )
    if end["dory"] != {"row": row, "column": column}:
        return "Dory should end on the shell."
    return None
