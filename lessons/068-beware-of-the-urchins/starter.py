from pond import swim_to, take_photo


def urchins_near(photo, row, column):
    # Count the purple neighbours.
    return 0


photo = take_photo()
for row in range(len(photo)):
    for column in range(len(photo[0])):
        if photo[row][column] != "purple":
            swim_to(row, column)
            for i in range(urchins_near(photo, row, column)):
                maze.put_shell()
