# expect: This lesson asks for a class of your own
from queue import Queue

orders = Queue()
while not maze.is_done():
    answer = input("Order: ")
    if answer != "go":
        orders.put(answer)
    elif orders.qsize() == 0:
        print("No orders")
    else:
        maze.move(orders.get())
    print(f"Waiting: {orders.qsize()}")
