# The lines go here.
