def longest_calm(waves):
    longest = 0
    calm = 0
    for wave in waves:
        if wave == 0:
            calm += 1
        else:
            if calm > longest:
                longest = calm
            calm = 0
    return longest
