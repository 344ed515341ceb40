# Write your function here.


# Build a tower, paint the floor, and build another tower.
