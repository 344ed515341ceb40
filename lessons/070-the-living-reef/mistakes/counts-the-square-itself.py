# expect: is coral, but it should have no paint
from pond import swim_to, take_photo


def is_alive(reef, row, column):
    is_inside = row >= 0 and row < len(reef) and column >= 0 and column < len(reef[0])
    return is_inside and reef[row][column] == "coral"


def living_neighbours(reef, row, column):
    count = 0
    for down in [-1, 0, 1]:
        for across in [-1, 0, 1]:
            if is_alive(reef, row + down, column + across):
                count += 1
    return count


def after_one_night(reef):
    new_reef = []
    for row in range(len(reef)):
        colors = []
        for column in range(len(reef[0])):
            count = living_neighbours(reef, row, column)
            if count == 3 or (count == 2 and is_alive(reef, row, column)):
                colors.append("coral")
            else:
                colors.append("")
        new_reef.append(colors)
    return new_reef


nights = maze.shells_in_bag()
reef = take_photo()

for night in range(nights):
    reef = after_one_night(reef)
for row in range(len(reef)):
    for column in range(len(reef[0])):
        swim_to(row, column)
        maze.paint(reef[row][column])
