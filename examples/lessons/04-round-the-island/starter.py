# Over the top, or along the bottom?
