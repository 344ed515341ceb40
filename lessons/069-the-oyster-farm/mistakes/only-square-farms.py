# expect: 7, 8, 9]]) returned
def column_totals(farm):
    totals = []
    for column in range(len(farm)):
        total = 0
        for row in range(len(farm)):
            total += farm[row][column]
        totals.append(total)
    return totals
