# Put the piles in order, from small to large.
