from my_queue import Queue

# Make a queue. Then take orders until Dory has found Nemo.
