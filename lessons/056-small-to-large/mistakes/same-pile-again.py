# expect: should have 2 shells
def index_of_smallest(numbers):
    best = 0
    for index in range(len(numbers)):
        if numbers[index] < numbers[best]:
            best = index
    return best


piles = []
while maze.move_right():
    piles.append(maze.shells_here())
    while maze.shells_here() > 0:
        maze.take_shell()
while maze.get_column() > 0:
    maze.move_left()

while maze.move_right():
    index = index_of_smallest(piles)
    for shell in range(piles[index]):
        maze.put_shell()
