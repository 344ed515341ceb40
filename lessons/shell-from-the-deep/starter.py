def dive():
    pass


dive()
