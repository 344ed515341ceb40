def longest_calm(waves):
    longest = 0
    calm = 0
    for wave in waves:
        if wave == 0:
            calm += 1
            if calm > longest:
                longest = calm
        else:
            calm = 0
    return longest
