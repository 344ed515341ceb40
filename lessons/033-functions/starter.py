# Write your function here.


# Swim to Nemo, and then back home.
maze.move("right")
