# Swim right until Dory finds Nemo, and dodge whenever she is blocked.
maze.move_right()
