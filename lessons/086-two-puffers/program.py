class Puffer:
    def __init__(self):
        self.size = 1

    def gulp(self, water):
        self.size += water

    def copy(self, other):
        self.size = other.size


pip = Puffer()
bo = Puffer()
pip.gulp(3)
bo.gulp(1)
pip.gulp(2)
print(bo.size)
bo.copy(pip)
pip.gulp(4)
print(pip.size)
print(bo.size)
