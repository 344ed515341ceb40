ways = ["right", "down", "left", "up"]
colors = ["pink", "orange", "gold", "purple"]
# The lines go here.
