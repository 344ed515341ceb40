# expect: are allowed here
import random

while not maze.is_done():
    maze.move(random.choice(["left", "right", "up", "down"]))
