def pyramid(layers):
    if layers == 0:
        return 0
    return layers * layers + pyramid(layers - 1)
