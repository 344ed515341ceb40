def generate(seed):
    rows = ["#...J", ".D...", "#####"]
    things = ["bag: endless", f"shells {1 + seed % 20}: 1,2", "paint gold: 1,2"]
    return "\n".join(rows + things)
