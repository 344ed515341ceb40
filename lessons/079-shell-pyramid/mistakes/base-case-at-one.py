# expect: needs a case in which it returns without calling
def pyramid(layers):
    if layers == 1:
        return 1
    return layers * layers + pyramid(layers - 1)
