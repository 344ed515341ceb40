from squares import STEPS, is_open

# This only lists the open ways. Count Dory's visits, and choose between them.
for step in STEPS:
    if is_open(maze.look(step.way)):
        print(f"{step.way} is open")
