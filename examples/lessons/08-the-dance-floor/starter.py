maze.paint("gold")
# Go on to the rest of the floor.
