from pond import swim_to, take_photo

nights = maze.shells_in_bag()
reef = take_photo()

# Work out the reef after each night. Then paint it.
