OPPOSITE = {"left": "right", "right": "left", "up": "down", "down": "up"}


class Pen:
    def __init__(self, color):
        self.color = color
        self.strokes = []

    def draw(self, way):
        if maze.move(way):
            self.strokes.append({"back": OPPOSITE[way], "old_color": maze.color_here()})
            maze.paint(self.color)

    def undo(self):
        if len(self.strokes) > 0:
            stroke = self.strokes.pop()
            maze.paint(stroke["old_color"])
            maze.move(stroke["back"])


pen = Pen("purple")
while True:
    command = input("left, right, up, down, undo or stop: ")
    if command == "stop":
        break
    elif command == "undo":
        pen.undo()
    else:
        pen.draw(command)
