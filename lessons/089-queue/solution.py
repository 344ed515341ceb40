from my_queue import Queue

orders = Queue()
while not maze.is_done():
    answer = input("Order: ")
    if answer != "go":
        orders.add(answer)
    elif orders.size() == 0:
        print("No orders")
    else:
        maze.move(orders.take())
    print(f"Waiting: {orders.size()}")
