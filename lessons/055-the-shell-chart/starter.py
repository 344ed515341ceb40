# Count the piles, find the average, and paint the bars.
