def price(shells):
    if shells > 3:
        return 10
    return shells * 3


print(price(maze.shells_here()))
maze.move_right()
cost = price(maze.shells_here())
price(2)
print(cost)
print(price(1) + price(3))
