from brush import Brush

warm = Brush(["red", "orange", "gold"])
cold = Brush(["blue", "white"])
for column in range(maze.get_width()):
    maze.paint(warm.next_color())
    maze.move_down()
    maze.paint(cold.next_color())
    maze.move_up()
    maze.move_right()
