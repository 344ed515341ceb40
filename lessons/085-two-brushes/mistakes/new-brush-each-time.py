# expect: is blue, but it should be white
from brush import Brush

warm = Brush(["red", "orange", "gold"])
for column in range(maze.get_width()):
    maze.paint(warm.next_color())
    maze.move_down()
    cold = Brush(["blue", "white"])
    maze.paint(cold.next_color())
    maze.move_up()
    maze.move_right()
