def fill_gap():
    if maze.shells_here() == 0:
        maze.put_shell()


def mend_pillar():
    fill_gap()
    while maze.look("up") == "water":
        maze.move_up()
        fill_gap()
    while maze.look("down") == "water":
        maze.move_down()


mend_pillar()
while maze.look("right") == "water":
    for _ in range(3):
        maze.move_right()
    mend_pillar()
