# Swim until Dory finds Nemo, and count the moves.
maze.move_right()
