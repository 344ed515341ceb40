def sum_of(numbers):
    total = 0
    for amount in numbers:
        total = 0
        total = total + amount
    return total


# This part is right. It lays one shell for each fish at the party.
if __name__ == "__main__":
    families = [2, 4, 3]
    guests = sum_of(families)
    for guest in range(guests):
        maze.move_right()
        maze.put_shell()
