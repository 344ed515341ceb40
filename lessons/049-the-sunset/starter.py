colors = ["purple", "red", "orange", "gold", "teal", "navy"]

# Paint one row for each colour.
