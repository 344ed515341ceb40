OPPOSITE = {"left": "right", "right": "left", "up": "down", "down": "up"}


class Pen:
    def __init__(self, color):
        self.color = color

    def draw(self, way):
        # Swim, save what undo needs, and paint.
        return

    def undo(self):
        # Take back the newest stroke.
        return


pen = Pen("purple")
while True:
    command = input("left, right, up, down, undo or stop: ")
    if command == "stop":
        break
    elif command == "undo":
        pen.undo()
    else:
        pen.draw(command)
