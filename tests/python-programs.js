// Python programs whose runs must be alike in every browser and in the command.

/** All that could differ from one computer to another, and as deep as a program may go. */
export const CHANCE = `import datetime, random, time

class Fish:
    def __init__(self, name): self.name = name

def down(n):
    return n and 1 + down(n - 1)

def nested(n):
    return n and 1 + sum(nested(m) for m in [n - 1])

chain = None
for _ in range(50000): chain = (chain,)
del chain
print(down(10000), nested(75))
print(time.time(), datetime.datetime.now(), hash("Dory"), hash(Fish("Nemo")))
print(*{"reef", "shell", "pearl"}, *(fish.name for fish in {Fish(n) for n in range(9)}))
for _ in range(30):
    print(maze.move(random.choice(["right", "up", "left"])), random.random())
`;

/** Each goes wrong on line 2, with a message that has these words. */
export const RUNAWAYS = [
  ['while True: pass', '5,000,000 steps'],
  ['all = [[1] * 10**6 for _ in range(10**6)]', 'memory'],
  ['def again(): again()\nagain()', 'recursion limit'],
  ['def again(): return sum(again() for _ in [1])\nagain()', 'about 80'],
].map(([code, words]) => [`maze.move_up()\n${code}\n`, words]);
