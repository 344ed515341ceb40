# Returns its colours one after another, and then starts again.
class Brush:
    def __init__(self, colors):
        self.colors = colors
        self.used = 0

    def next_color(self):
        color = self.colors[self.used % len(self.colors)]
        self.used += 1
        return color
