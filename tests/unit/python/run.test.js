import { describe, expect, test } from 'vitest';
import { standard } from '../../../src/languages/python/modules.json';
import { ideasReached, ideasUsed, statementCount } from '../../../src/program/ideas';
import { eventAt } from '../../../src/program/trace';
import { run } from './harness';

const printed = async (code, options) => {
  const { output, problem } = await run(code, 'D.N', options);
  expect(problem).toBeNull();
  return output;
};

describe('a Python program', () => {
  test('swims, and each move knows its line', async () => {
    const trace = await run(
      'def go():\n    return maze.move_right()\nwhile go() and maze.move("up") == False:\n    pass',
    );
    expect([trace.moves, trace.output]).toEqual(['RuRur', 'Dory found Nemo!\n']);
    const lines = [0, 1].map((index) => trace.program.sites[eventAt(trace, index).site].line);
    expect(lines).toEqual([2, 3]);
  });

  test('prints in parts, and asks for lines', async () => {
    const code =
      'print(__name__, 1, sep="-", end="! ")\nname = input("Who? ")\nprint("Hi é🐟", name, end="")';
    expect((await run(code)).ending).toEqual({ kind: 'needs-input', prompt: '__main__-1! Who? ' });
    expect(await printed(code, { input: ['Nemo'] })).toBe('__main__-1! Who? Nemo\nHi é🐟 Nemo\n');
  });

  test('gets numbers, texts and records from the maze', async () => {
    const code =
      'p = maze.get_pearls()[0]\nmaze.mark(0, 1, color="pink")\nprint(p.row, p.column, p.power, maze.shells_in_bag(), maze.get_width(), maze.look("right"))';
    const { output, colors } = await run(code, 'D*\nbag: endless');
    expect([output, colors]).toEqual(['0 1 False inf 2 pearl\n', ['pink']]);
  });

  test('is refused an ability that the lesson lacks, by its Python name', async () => {
    const { problem } = await run('getattr(maze, "move_up")()', 'D.N', {
      abilities: ['moveRight'],
    });
    expect(problem.message).toContain('does not offer maze.move_up()');
  });

  test.each([
    ['None', 'None'],
    ['1 > 0', 'True'],
    ['(0, 1)', 'a list, a tuple or another object'],
  ])('is told in Python’s words that %s is no direction', async (value, words) => {
    const { problem } = await run(`way = [${value}]\nmaze.move(way[0])`);
    expect(problem.message).toContain(`but was given ${words}.`);
  });

  test('imports its own files, packages too, before the library', async () => {
    const helpers = {
      'queue.py': 'size = 3',
      'search/__init__.py': 'from .ways import first',
      'search/ways.py': 'import queue\ndef first():\n    return queue.size / 0',
    };
    const { problem } = await run('import search\nsearch.first()', 'D.N', { helpers });
    expect(problem).toMatchObject({ kind: 'thrown', file: 'search/ways.py', line: 3 });
  });

  test('may have a file with the name of ours', async () => {
    const helpers = { 'dory.py': 'print("mine")\nfins = 2' };
    expect(await printed('import dory\nprint(dory.fins)', { helpers })).toBe('mine\n2\n');
  });

  test('can use every listed module', async () => {
    const code = `${standard.map((name) => `import ${name}`).join('\n')}
@dataclasses.dataclass(frozen=True, order=True)
class Spot[T]:
    row: int
    rest: typing.Optional["Spot"] = None
class Way(enum.StrEnum):
    RIGHT = "right"
maze.move(Way.RIGHT)
waiting = queue.Queue(); waiting.put(collections.namedtuple("P", "x")(1))
print(copy.deepcopy(Spot(1)), waiting.get(), json.dumps({"a": [1]}), re.sub(r"(a)", r"\\1!", "ab"))
print(statistics.mean([1, 2]), fractions.Fraction(1, 3), decimal.Decimal("1.10") + 1, len(str(7 ** 4000)))
print(datetime.datetime.strptime("2026-03-01", "%Y-%m-%d").strftime("%A"), time.strftime("%Y %Z"))
pprint.pprint(textwrap.wrap("a b", 1)); print("é".encode("ascii", "ignore"), "\\N{DEGREE SIGN}")`;
    expect(await printed(code)).toBe(
      `Spot(row=1, rest=None) P(x=1) {"a": [1]} a!b\n1.5 1/3 2.10 3381\nSunday 2026 UTC\n['a', 'b']\nb'' °\n`,
    );
  });

  test('ends quietly with exit()', async () => {
    expect(await printed('print(1)\nexit()\nprint(2)')).toBe('1\n');
  });

  test('names the very line of a long statement that fails', async () => {
    expect((await run('x = [\n    1,\n    1 / 0,\n]')).problem.line).toBe(3);
  });
});

describe('a run is a pure function', () => {
  const CHANCE = `import random, time, datetime
class Fish: pass
fish = [Fish() for _ in range(9)]
time.sleep(3600)
print(random.random(), random.Random().random(), time.time(), datetime.datetime.now())
print(hash("a"), {"a", "b", "c"}, [fish.index(each) for each in set(fish)], id(fish))`;

  test('of the seed, whatever ran before', async () => {
    const first = await printed(CHANCE);
    await run('import math, sys\nmath.pi = 3\nsys.left = [bytearray(10**8)]');
    expect(await printed('import math, sys\nprint(math.pi > 3, hasattr(sys, "left"))')).toBe(
      'True False\n',
    );
    expect(await printed(CHANCE)).toBe(first);
    expect(await printed(CHANCE)).toBe(first);
    expect(await printed(CHANCE, { seed: 2 })).not.toBe(first);
    expect(first).toContain('2026-01-01 01:00:01');
  });
});

describe('a runaway ends by itself, on its line', () => {
  const budget = { work: 200_000 };
  test.each([
    ['x = 0\nwhile True:\n    x += 1', 'work', 2],
    ['x = 0\n10 ** 10 ** 10', 'work', 2],
    ['import re\nre.match("(a*)*b", "a" * 60)', 'work', 2, { work: 2000 }],
    ['import itertools\n[0 for _ in itertools.count() if False]', 'work', 2],
    ['while True:\n    print("x")', 'console', 2],
    ['while True:\n    print("x" * 100, end="")', 'console', 2],
    ['a = []\nwhile True:\n    a.append(bytearray(10**7))', 'memory', 3],
    ['x = 0\nx = "a" * 10**9', 'memory', 2],
    ['x = 0\nx = [0] * 10**9', 'memory', 2],
    ['def f():\n    f()\nf()', 'recursion', 2],
    ['x = 0\nf = lambda: f()\nf()', 'recursion', 3],
    ['def f(n):\n    return max([n], key=f)\nf(1)', 'nestedCalls', 2],
    [
      'while True:\n    try:\n        while True: pass\n    except BaseException:\n        pass',
      'work',
      3,
    ],
    ['import sys\nsys.settrace(None); sys.setprofile(None)\nwhile True: pass', 'work', 3],
    [
      'import sys\nsys.setrecursionlimit(10**8)\ndef f():\n    try: f()\n    finally: f()\nf()',
      'recursion',
      4,
    ],
    ['import sys\nsys.modules["builtins"].exec("while True: pass")', 'work', 2, { work: 20_000 }],
  ])('%j', async (code, limit, line, own = budget) => {
    const { ending } = await run(code, 'D.N', { budget: own });
    expect([ending.limit, ending.problem?.line]).toEqual([limit, line]);
  });

  test('and keeps a line that it never ended', async () => {
    const { output, ending } = await run('while True: print(end=".")', 'D.N', { budget });
    expect([ending.limit, /^\.+\n$/.test(output)]).toEqual(['work', true]);
  });

  test('but plain and cached recursion reach 10,000 calls, and a long chain is freed', async () => {
    const code = `import functools
def down(n):
    return n and 1 + down(n - 1)
@functools.cache
def cached(n):
    return n and 1 + cached(n - 1)
class Link:
    def __init__(self, rest): self.rest = rest
chain = None
for _ in range(50000): chain = Link(chain)
for _ in range(50000): chain = ([{0: chain}],)
freed = []
class Last:
    def __del__(self): freed.append(1)
chain = Last()
for _ in range(50000): chain = [chain]
del chain
def fall(n):
    return 1 / n + fall(n - 1)
try: fall(10000)
except ZeroDivisionError: pass
def nested(n):
    return n and 1 + sum(nested(m) for m in [n - 1])
print(down(10000), cached(10000), nested(70), freed)`;
    expect(await printed(code)).toBe('10000 10000 70 [1]\n');
  });
});

describe('a call', () => {
  const call = (code, ...args) => run(code, 'D.N', { call: { name: 'backToFront', args } });

  test('finds the function in snake case, and leaves a main guard alone', async () => {
    const { returned, output } = await call(
      'def back_to_front(text, more):\n    return text[::-1], more\nif __name__ == "__main__":\n    input()',
      'fin',
      { a: [1.5, null] },
    );
    expect(output).toBe('');
    expect(returned).toEqual({
      value: ['nif', { a: [1.5, null] }],
      shown: "('nif', {'a': [1.5, None]})",
    });
  });

  test.each(['float("nan")', 'print', '{(1, 2): 3}'])(
    'has no plain value for %s',
    async (value) => {
      expect((await call(`def back_to_front(): return ${value}`)).returned).not.toHaveProperty(
        'value',
      );
    },
  );

  test.each([
    ['2 ** 70', '4 ** 35', '2 ** 70 + 1'],
    ['{0, 8, (1, 2)}', '{(1, 2), 8, 0}', '[0, 8, (1, 2)]'],
  ])('gives %s the value of %s, and not that of %s', async (...results) => {
    const values = [];
    for (const each of results)
      values.push((await call(`def back_to_front(): return ${each}`)).returned.value);
    expect(values[0]).toEqual(values[1]);
    expect(values[0]).not.toEqual(values[2]);
  });

  test('says which function is missing', async () => {
    expect((await call('x = 1')).problem.message).toContain('no function called “back_to_front”');
  });
});

describe('ideas', () => {
  test.each([
    ['for i in range(2): maze.move_right()', 'for loop'],
    ['for i in range(1): maze.move_right()\nfor i in range(5): pass', ''],
    ['[maze.move_right() for i in range(2)]', 'for loop'],
    ['while maze.move_right(): pass', 'loop while'],
    ['if False:\n    for i in range(2): print(i)', ''],
    ['if maze.move_right(): print(1)', 'if'],
    ['match maze.look("up"):\n    case "edge": print(1)', 'switch'],
    ['def unused(): print(1)\ndef main(): print(2)\nmain()', ''],
    ['def go(): print(1)\ngo(); go()', 'function'],
    ['def go(): return maze.move_right() and go()\ngo()', 'function recursion'],
    ['class A:\n    def f(self): print(1)\nA().f()', 'class function'],
    ['class A: pass\nA()', ''],
  ])('%j uses %j', async (code, ideas) => {
    const trace = await run(code);
    expect([...ideasUsed(trace.program, trace)].sort().join(' ')).toBe(ideas);
  });

  test('a loop that is only reached has its place', async () => {
    const trace = await run('x = 1\nwhile False: pass');
    expect(ideasReached(trace.program, trace).get('loop').line).toBe(2);
  });

  test('statements leave out the frame of a program, and count each action', async () => {
    const { program } = await run(
      '"""Doc."""\nimport math\ndef main():\n    for i in range(2):\n        maze.move_up(), maze.move_up()\nif __name__ == "__main__":\n    main()',
    );
    expect(statementCount(program)).toBe(3);
  });
});
