# expect: has 2 shells, but it should have 1 shell
def mend_pillar():
    maze.put_shell()
    while maze.look("up") == "water":
        maze.move_up()
        maze.put_shell()
    while maze.look("down") == "water":
        maze.move_down()


mend_pillar()
while maze.look("right") == "water":
    for _ in range(3):
        maze.move_right()
    mend_pillar()
