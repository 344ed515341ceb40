print(3 * 8)
print("3 * 8")
print(2 + 3 * 8)
print((8 - 2) * 3)
