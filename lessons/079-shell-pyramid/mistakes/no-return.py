# expect: returned nothing
def pyramid(layers):
    if layers == 0:
        return 0
    layers * layers + pyramid(layers - 1)
