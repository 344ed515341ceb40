import { expect, test } from 'vitest';
import { repeats } from '../../../src/program/problem';
import { run } from './harness';

/** Values pass through `f`, so that no warning can know them. */
const fail = (code, options) => run(`def f(a): return a\n${code}`, 'D.N', options);

test.each([
  ['f([1])[1]', 'past the end', 'IndexError'],
  ['f([]).pop()', 'something empty', 'IndexError'],
  ['f({})["a"]', 'no key “a” there. Test', 'KeyError'],
  ['f({1: 1})["1"]', "no key “'1'”", 'KeyError'],
  ['f({})[0, 1]', 'no key “(0, 1)”', 'KeyError'],
  ['line = {"color": 1}\nline["colour"]', 'Did you mean “color”?', 'KeyError'],
  ['lines = [{"color": 1}]\nlines[0]["colour"]', 'Did you mean “color”?', 'KeyError'],
  ['seen = {"pink": 1}\nseen[f("P") + "ink"]', 'Test with “in”', 'KeyError'],
  [
    'from collections import namedtuple\nstep = namedtuple("S", "way rows")(1, 2)\nstep["rows"]',
    'Write “step.rows”',
    'TypeError',
  ],
  ['class A: pass\na = A()\na.rows = 1\na["rows"]', 'Write “a.rows”', 'TypeError'],
  ['f([[1]])[0, 0]', '“[row][column]”', 'TypeError'],
  ['f([1])["0"]', 'this one is text', 'TypeError'],
  ['f([1])[0 / 1]', 'divide with “//”', 'TypeError'],
  ['{f([1])}', 'A list, a set or a dictionary cannot be a key', 'TypeError'],
  ['for i in f([1]):\n  print(n)\n  n = 1', 'move that line up', 'NameError'],
  ['f({"way": 1}).way', 'square brackets: ["way"]', 'AttributeError'],
  ['from collections import deque; f(deque([1])).pop(0)', 'popleft', 'TypeError'],
  ['f([1]).reverse(1)', 'takes nothing', 'TypeError'],
  ['f([1]) + 2', '“+ [item]”', 'TypeError'],
  ['1 / f(0)', 'divide by zero', 'ZeroDivisionError'],
  ['int(f("x"))', 'a whole number', 'ValueError'],
  ['"a" + f(1)', 'add text and a number', 'TypeError'],
  ['1 + f("a")', 'add text and a number', 'TypeError'],
  ['f("1") < 2', 'compare text with a number. “input” always', 'TypeError'],
  ['f("1") - 2', 'calculate with text and a number', 'TypeError'],
  ['range(f(4) / 2)', '“//”', 'TypeError'],
  ['f(None)[0]', 'no “return”', 'TypeError'],
  ['f(f) + 1', 'add “()”', 'TypeError'],
  ['f(1)()', 'call a number', 'TypeError'],
  ['max = f(1)\nmax(1, 2)', '“max” hides', 'TypeError'],
  ['f(f)()', 'leaves out a value', 'TypeError'],
  ['class A:\n  def g(): pass\nf(A()).g()', 'Write “self”', 'TypeError'],
  ['f(None).row', '“.row” of something that is None', 'AttributeError'],
  ['f([]).length', '“len(…)”', 'AttributeError'],
  ['f(maze).moveUp()', 'Did you mean “move_up”', 'AttributeError'],
  ['import random\nrandom.randInt(1, 2)', 'Did you mean “randint”', 'AttributeError'],
  ['if f(0): n = 1\nprint(n)', 'nothing called “n” yet', 'NameError'],
  ['def g():\n  if f(0): n = 1\n  return n\ng()', 'before it has a value', 'UnboundLocalError'],
  ['raise ValueError("Too deep")', 'line 2. ValueError: Too deep', 'ValueError'],
  ['class Odd(Exception):\n  def __str__(self): return 1\nraise Odd', 'line 4. Odd', 'Odd'],
])('%j', async (code, words, name) => {
  const { message } = (await fail(code)).problem;
  expect(message).toContain(words);
  expect(message).toContain(name);
});

test('names the calling lines of the learner, and none of the library', async () => {
  const helpers = { 'ways.py': 'import random\ndef pick(a):\n  return random.choice(a)' };
  const { problem } = await fail('import ways\ndef g():\n  ways.pick([])\ng()', { helpers });
  expect(problem).toMatchObject({ file: 'ways.py', line: 3 });
  expect(problem.message).toContain(
    'from line 4 of controller.py, which was called from line 5 of controller.py. Python says',
  );
});

test.each([
  ['maze.moveRight()', 'AttributeError'],
  ['print(stpes)', 'NameError'],
  ['print("a" + 1)', 'TypeError'],
  ['import maze', 'without an import'],
  ['maze.move_up()', 'does not offer'],
])('the warning and the error of %j are said once', async (code, words) => {
  const { problem, warnings } = await run(`${code}\nprint("b" + 2)`, 'D.N', {
    abilities: ['moveRight'],
  });
  expect(problem.message).toContain(words);
  expect(problem.message).toContain(warnings[0].message);
  expect(warnings.map((warning) => repeats(warning, problem))).toEqual([true, false]);
});

test('a refusal inside a call names the calling line too', async () => {
  const { problem } = await run('def read(): open("a")\nread()');
  expect(problem.message).toMatch(/no disk.*This code was called from line 2\.$/);
});

test.each(['import random\nrandom.randint(1, 2)', 'from random import randint'])(
  'names a file that hides a module: %j',
  async (code) => {
    const { message } = (await fail(code, { helpers: { 'random.py': '' } })).problem;
    expect(message).toContain('your file “random.py” hides it');
  },
);

test('blames no file for a name that the library or a helper lacks', async () => {
  const helpers = { 'ways.py': '' };
  for (const code of ['import random\nf(random).dice', 'import ways\nf(ways).dice'])
    expect((await fail(code, { helpers })).problem.message).toMatch(/spelling\. Python says/);
});
