maze.paint("orange")
maze.forward()
# Go on until she has found Nemo.
