def steps_between(row_a, column_a, row_b, column_b):
    # Return the number of steps from square A to square B.
    return 0


if __name__ == "__main__":
    # Paint every square. Keep these lines indented.
    print(steps_between(0, 0, 2, 3))
