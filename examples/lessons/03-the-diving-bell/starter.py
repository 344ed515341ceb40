order = input("How deep? ")
print(order)
