print("Nemo is in row", maze.get_nemo_row())
