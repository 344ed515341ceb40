route = input("Route? ")
# Follow the route, and paint the trail.
