def column_totals(farm):
    totals = []
    total = 0
    for column in range(len(farm)):
        for row in range(len(farm)):
            total += farm[row][column]
        totals.append(total)
    return totals
