from routes import find_route

while pearls := {(pearl.row, pearl.column) for pearl in maze.get_pearls()}:
    route = find_route(lambda row, column: (row, column) in pearls)
    maze.move(route[0])
