def winner(divers):
    # This always picks the first diver.
    return divers[0]["name"]
