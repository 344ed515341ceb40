from pond import paint_flipped, swim_to

# Put the lines in order.
