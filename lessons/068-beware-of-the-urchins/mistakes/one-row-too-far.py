# expect: an item past the end
from pond import swim_to, take_photo


def urchins_near(photo, row, column):
    count = 0
    if row > 0 and photo[row - 1][column] == "purple":
        count += 1
    if row < len(photo) and photo[row + 1][column] == "purple":
        count += 1
    if column > 0 and photo[row][column - 1] == "purple":
        count += 1
    if column + 1 < len(photo[0]) and photo[row][column + 1] == "purple":
        count += 1
    return count


photo = take_photo()
for row in range(len(photo)):
    for column in range(len(photo[0])):
        if photo[row][column] != "purple":
            swim_to(row, column)
            for i in range(urchins_near(photo, row, column)):
                maze.put_shell()
