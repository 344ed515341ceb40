# Count the three piles. Then paint the winner.
maze.move("right")
