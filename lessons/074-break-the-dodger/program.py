while not maze.is_done():
    ahead = maze.square_at(maze.get_row(), maze.get_column() + 1)
    if ahead == "edge":
        print("I reached the edge, and Nemo is not here.")
        break
    if ahead == "shark" or ahead == "jellyfish" or ahead == "wall":
        went_up = maze.move_up()
        if not went_up:
            print("I cannot go right, and I cannot go up.")
            break
    maze.move_right()
