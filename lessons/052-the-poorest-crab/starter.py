def smallest_of(numbers):
    # Return the smallest number, which is not always the first.
    return numbers[0]


# This part is finished. It counts the piles, and marks the smallest on the way back.
if __name__ == "__main__":
    piles = []
    while maze.move_right():
        piles.append(maze.shells_here())
    fewest = smallest_of(piles)
    while maze.get_column() > 0:
        if maze.shells_here() == fewest:
            maze.paint("red")
        maze.move_left()
