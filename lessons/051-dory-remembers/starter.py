# Read the pattern into a list.
# Then paint the copy.
