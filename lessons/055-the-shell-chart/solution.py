def paint_bar(height, color):
    for step in range(height):
        maze.move_up()
        maze.paint(color)
    for step in range(height):
        maze.move_down()


piles = []
while maze.move_right():
    piles.append(maze.shells_here())
total = 0
for pile in piles:
    total = total + pile
average = total / len(piles)

while maze.get_column() > 0:
    if maze.shells_here() > average:
        paint_bar(maze.shells_here(), "gold")
    else:
        paint_bar(maze.shells_here(), "blue")
    maze.move_left()
