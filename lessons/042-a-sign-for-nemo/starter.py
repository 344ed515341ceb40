word = input("Word? ")
# Paint one square for each character.
