# Either colouring is right, so no single target would do.
def check(run):
    paint = run["end"]["paintAt"]
    for row, colors in enumerate(paint):
        for column, color in enumerate(colors):
            square = f"row {row}, column {column}"
            if color not in ("", "gold"):
                return f"The paint at {square} is {color}, not gold."
            both = f"are both {color or 'bare'}. Exactly one of them should be gold."
            if column > 0 and colors[column - 1] == color:
                return f"The square at {square} and the one to its left {both}"
            if row > 0 and paint[row - 1][column] == color:
                return f"The square at {square} and the one above it {both}"
    return None
