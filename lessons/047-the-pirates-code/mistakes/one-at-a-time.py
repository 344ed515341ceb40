# expect: needs text that is a whole number
def way_of(letter):
    if letter == "l":
        return "left"
    elif letter == "r":
        return "right"
    elif letter == "u":
        return "up"
    return "down"


route = input("Route? ")
index = 0
while index < len(route):
    way = way_of(route[index])
    squares = int(route[index + 1])
    for step in range(squares):
        maze.move(way)
        maze.paint("gold")
    index = index + 1
maze.paint("red")
