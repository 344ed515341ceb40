# expect: should have printed "My
maze.forward()
maze.forward()
first = maze.shells_here()
maze.paint("gold")
maze.turn_right()
maze.forward()
maze.forward()
second = maze.shells_here()
maze.paint("gold")
maze.turn_right()
maze.forward()
maze.forward()
third = maze.shells_here()
maze.paint("gold")
total = first + second + third
price = first + second + third * 5
print(f"My {total} shells are worth {price} coins")
