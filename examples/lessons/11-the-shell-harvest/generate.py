import random


def generate(seed):
    width, height = random.randint(2, 7), random.randint(1, 4)
    fence = "#" * (width + 2)
    rows = []
    piles = []
    for row in range(1, height + 1):
        first = "D" if row == 1 else "."
        rows.append("#" + first + "." * (width - 1) + "#")
        for column in range(1, width + 1):
            if random.random() < 0.6:
                piles.append(f"shells {random.randint(1, 7)}: {row},{column}")
    return "\n".join([fence, *rows, fence, *piles])
