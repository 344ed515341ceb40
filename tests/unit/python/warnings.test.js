import { describe, expect, test } from 'vitest';
import { SIGHTS } from '../../../src/engine/world';
import { mend, review } from './review';

const FISH = 'class Fish:\n  def swim(self): print(1)\n';

describe('a likely mistake', () => {
  // The code, the line and words of its one warning, and the code after the quick fix if it has one.
  test.each([
    ['maze.moveRight()', 1, 'joins the words', 'maze.move_right()'],
    ['x = "🐟"; maze.move_rihgt()', 1, '“maze.move_right()”', 'x = "🐟"; maze.move_right()'],
    ['maze.go_left()', 1, 'has no “go_left”', 'maze.move_left()'],
    ['print(maze.is_wall("up"))', 1, '“maze.look(…)”'],
    ['def go(m): m.fly()\ngo(maze)', 1, 'You can use: move_left'],
    ['move_right()', 1, 'belong to the maze', 'maze.move_right()'],
    ['dory.move_up()', 1, 'belong to “maze”', 'maze.move_up()'],
    ['maze.move(up)', 1, 'put it in quotes', "maze.move('up')"],
    ['maze.paint(yellow)', 1, '“yellow”. If you mean the word', "maze.paint('yellow')"],
    ['way = "up"\nmaze.move("way")', 2, 'remove the quotes', 'way = "up"\nmaze.move(way)'],
    [
      'def f(c): maze.paint("c")\nf("red")',
      1,
      'remove the quotes',
      'def f(c): maze.paint(c)\nf("red")',
    ],
    ['print(n)\nn += 1\nn = 0', 1, 'Line 3 gives it one. Move that line above'],
    ['print(n)\nn = n + 1', 1, '“n = 0” must come first'],
    ['maze.move("north")', 1, 'A direction is one of'],
    ['maze.move_right(3)', 1, 'use a loop'],
    ['maze.move()', 1, 'needs a value for “direction”', 'maze.forward()'],
    ['maze.look("up")', 1, 'nothing here uses it'],
    ['maze.is_done()', 1, 'nothing here uses it'],
    ['if maze.look("up"): pass', 1, 'any word counts as true'],
    ['a = maze.look("up") == "Shark"', 1, 'never “Shark”', 'a = maze.look("up") == "shark"'],
    ['a = maze.look("up")\nb = a in ("water", "lava")', 2, 'never “lava”'],
    ['maze.move_up', 1, 'does nothing', 'maze.move_up()'],
    ['while not maze.is_done: pass', 1, 'function itself', 'while not maze.is_done(): pass'],
    ['w = maze.get_width\nprint(w - 1)', 1, 'itself', 'w = maze.get_width()\nprint(w - 1)'],
    ['a = input().lower == "y"', 1, 'function itself', 'a = input().lower() == "y"'],
    [`${FISH}Fish().swim`, 3, 'does nothing', `${FISH}Fish().swim()`],
    ['steps = 1\nprint(stpes)', 2, 'Did you mean “steps”', 'steps = 1\nprint(steps)'],
    ['Print(1)', 1, 'Capital letters', 'print(1)'],
    ['a = true', 1, '“True”', 'a = True'],
    ['a = null', 1, '“None”', 'a = None'],
    ['console.log(1)', 1, '“print”', 'print(1)'],
    ['random.random()', 1, '“import random”'],
    ['def f(): n = 1\nf()\nprint(n)', 3, 'only inside that function'],
    ['a = [1]\nb = a.length', 2, '“len(a)”', 'a = [1]\nb = len(a)'],
    ['a = []\na.push(1)', 2, '“append”', 'a = []\na.append(1)'],
    ['maze = []\nmaze.move_up()', 2, 'hides Dory’s maze'],
    ['n = 0\nn += 1\nprint("n: " + n)', 3, 'cannot join', 'n = 0\nn += 1\nprint("n: " + str(n))'],
    ['age = input()\nprint(age + 1)', 2, 'always gives text'],
    ['age = input()\nif age > 12: pass', 2, 'cannot be compared'],
    ['n = 0\nwhile n != 7:\n  n = input()', 2, 'never equal'],
    ['import random\nn = random.randint(1, 9)\nif input() == n: pass', 3, 'never equal'],
    ['for i in range(input()): pass', 1, 'is text'],
    ['for i in 3: pass', 1, 'To count', 'for i in range(3): pass'],
    ['int("x")', 1, 'a whole number'],
    ['a = 1 / 0', 1, 'divides by zero'],
    ['if input() == "a" or "b": pass', 1, 'First write “answer = input()”'],
    [
      'a = input()\nif a == "x" or "y" or "z": pass',
      2,
      'a whole test: “a == "y"”',
      'a = input()\nif a == "x" or a == "y" or a == "z": pass',
    ],
    ['if input() != "a" or "b": pass', 1, 'Join the tests with “and”'],
    ['if input() == ("a" or "b"): pass', 1, 'joins whole tests'],
    ['n = 1\nn == 2', 2, 'one “=”'],
    ['n = 1\n++n', 2, 'no “++”'],
    ['a = input()\na.lower()', 2, 'old text'],
    ['def go():\n  maze.move_up()\n  go()', 1, 'never called'],
    ['def main(): print(1)', 1, 'never called'],
    ['def double(n): print(n * 2)\na = double(2)\nprint(a)', 2, 'gives None'],
    ['def double(n) -> int: print(n * 2)\ndouble(2)', 1, 'gives None'],
    ['a = [2, 1]\na = a.sort()', 2, 'changes the list itself'],
    ['n = 0\ndef f():\n  n += 1\nf()', 3, '“global n”'],
    ['n = 0\ndef f():\n  n = n + 1\nf()', 3, '“global n”'],
    ['def f():\n  print(n)\n  n = 1\nf()', 2, 'before it has a value'],
    ['for i in range(3):\n  total += i', 2, '“total = 0”'],
    ['go()\ndef go(): print(1)', 1, 'before line 2 makes it'],
    ['sum = 0\nprint(sum([1]))', 2, 'hides the built-in'],
    ['def f(a):\n  max = max(a)\nf([1])', 2, 'hides the built-in'],
    ['print = "Hi"', 1, 'prints nothing'],
    ['a = [1, 2, 3]\nprint(a[3])', 2, 'the last is 2'],
    ['a = [1]\nb = a[len(a)]', 2, 'too large by 1', 'a = [1]\nb = a[-1]'],
    ['def f(a, b): print(a)\nf(1)', 2, 'a value for “b”'],
    ['def f(a): print(a)\nf(1, 2)', 2, 'takes 1 value'],
    ['class A:\n  def f(): print(1)\nA().f()', 3, '“self” as its first parameter, on line 2'],
    ['class A:\n  def f(n): print(self)', 2, 'first parameter'],
    [`${FISH}  def go(self): swim()`, 3, '“self.swim”', `${FISH}  def go(self): self.swim()`],
    ['import squares', 1, 'no file “squares.py”'],
    ['print("{maze.get_row() * 10} m")', 1, 'put an “f”', 'print(f"{maze.get_row() * 10} m")'],
    ['n = 1\nprint("{n} {n}!")', 2, 'put an “f”', 'n = 1\nprint(f"{n} {n}!")'],
    ['import os', 1, 'no module “os”'],
    ['import maze', 1, 'without an import'],
    ['import randon', 1, 'Did you mean “random”'],
    ['from math import *\nsqr(4)', 2, '“sqrt”', 'from math import *\nsqrt(4)'],
  ])('%j', async (code, line, words, mended) => {
    const found = await review(code);
    expect(found).toMatchObject([
      { kind: 'warning', line, message: expect.stringContaining(words) },
    ]);
    expect(mend(code, found[0])).toBe(mended);
    if (mended) expect(await review(mended)).toEqual([]);
  });

  test('an ability that the lesson lacks', async () => {
    expect(await review('maze.move_up()', { abilities: ['moveRight'] })).toMatchObject([
      { column: 6, length: 7, message: expect.stringContaining('does not offer maze.move_up()') },
    ]);
  });

  test('the words that Dory can see are the engine’s', async () => {
    const [{ message }] = await review('a = maze.look("up") == "lava"');
    expect(message).toContain(`one of ${SIGHTS.map((word) => `'${word}'`).join(', ')}, and`);
  });

  test('a function that Check calls needs no call, and may only print', async () => {
    const calls = ['addUp'];
    expect(await review('def add_up(a): return a', { calls })).toEqual([]);
    expect(await review('def add_up(a): print(a)', { calls })).toEqual([]);
  });

  test('names are followed through a helper file', async () => {
    const helpers = { 'ways.py': 'def swim(n): print(n)\ndef spare(): maze.moveUp()' };
    expect(await review('from ways import *\nswim(1)\nswin(1)', { helpers })).toMatchObject([
      { file: 'controller.py', line: 3 },
      { file: 'ways.py', line: 2 },
    ]);
  });
});

test('a chain of variables too long to follow is no problem', async () => {
  const chain = Array.from({ length: 600 }, (_, at) => `a${at + 1} = a${at}`).join('\n');
  expect(await review(`a0 = 1\n${chain}\nprint(a600.real)`)).toEqual([]);
});

test.each([
  'n = 1\nprint("{n}".format(n=n), "{m}", "{}")',
  'import enum\n@enum.global_enum\nclass Way(enum.Enum):\n  UP = 1\nprint(UP)',
  'def go(): print(1)\nglobals()["go"]()',
  'def f(maze): return maze.rows, maze.look("far") == "Wall"\nf(object())',
  'class M:\n  def fly(self): pass\nmaze = M()\nmaze.fly()',
  'maze.seen = set()\nmaze.seen.add(1)',
  'moves = {"u": maze.move_up}\ngo = maze.move_down\ngo()\nmoves["u"]()',
  'def move_right(): maze.move_right()\nmove_right()',
  'true = 1\nprint(true)',
  'sum = 0\nfor n in [1]: sum += n\nprint(sum)',
  'list = list("ab")\nprint(list)',
  'def f(max): return max\nprint(f(1), max(1, 2))',
  'a = input()\na = int(a)\nprint(a > 1, a + 1)',
  'a = 0\nif input(): a = input()\nprint(a == 0)',
  'print("-" * 3, "%d" % 3, input() * 2, "a" + str(1))',
  'a = input() or "b"\nprint(a == "a" and "yes" or "no")',
  'n = 0\ndef f():\n  global n\n  n += 1\nf()',
  'def f():\n  n = 0\n  def g():\n    nonlocal n\n    n += 1\n  return g\nf()',
  'def f():\n  global made\n  made = 1\nf()\nprint(made)',
  'for i in range(2):\n  if i: print(last)\n  last = i',
  'a = [y for x in range(2) if (y := x)]\nprint(y, [x for x in a], lambda x=a: x)',
  'def f(a: Later, b: List[int]) -> Later: return a\nclass Later: pass\nf(1, 2)',
  'def f[T](a: T) -> T: return T\nf(1)\ntype A[K] = list[K]',
  'a = [1]\na.append(2)\nprint(a[1])',
  'a = {}\na[len(a)] = 1',
  'def f(a, b=1, *c): return a\nf(1); f(1, 2, 3); f(*[1]); f(a=1)',
  'class A:\n  def f(): return 1\n  @staticmethod\n  def g(): return 1\nA.f(); A().g()',
  'class A:\n  @property\n  def n(self): return 1\nprint(A().n + 1)',
  'class A:\n  def f(self): print(1)\n  def g(self): print(self.f())\nclass B(A):\n  def f(self): return 1',
  'def f(): print(1)\ndef g(): return f()\nmaze.move_up() or f()\ng()',
  'def f():\n  yield 1\nfor n in f(): pass',
  'def later(): pass',
  'gold = up = 1\nmaze.paint("gold")\nmaze.move("up")',
  'def key(n): return n\nprint(sorted([1], key=key))',
  'try:\n  import numpy\nexcept ImportError:\n  pass',
  'try:\n  read = raw_input\nexcept NameError:\n  read = input',
  'match [1]:\n  case [a, *b]: print(a, b)\n  case {**c}: print(c)',
  'try: pass\nexcept ValueError as error: print(error, __name__, __file__)',
])('right code has no warning: %j', async (code) => {
  expect(await review(code)).toEqual([]);
});

describe.each(['stanfordkarel', 'karel.stanfordkarel', 'reeborg'])('a program for %s', (module) => {
  const reviewMain = (body) => review(`from ${module} import *\ndef main():\n  ${body}`);

  test.each([
    ['while front_is_clear: move()', 'write “front_is_clear()”'],
    ['turn_left', 'does nothing'],
    ['mvoe()', 'Did you mean “move”'],
    ['turnLeft()', 'Did you mean “turn_left”'],
    ['turn_right()', 'three times in it'],
    ['move(2)', 'takes nothing'],
  ])('%j', async (body, words) => {
    expect(await reviewMain(body)).toMatchObject([{ message: expect.stringContaining(words) }]);
  });

  test('needs no call of main, and may define a turn', async () => {
    expect(await reviewMain('turn_right()\ndef turn_right(): turn_left()')).toEqual([]);
  });
});
