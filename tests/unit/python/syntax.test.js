import { expect, test } from 'vitest';
import { mend, review } from './review';

// The code, the line and words of its problem, and the code after the quick fix if it has one.
test.each([
  ['if True:\nprint(1)', 2, 'Line 1 ends with “:”'],
  ['def go():\n', 1, 'write “pass”'],
  ['# Hi\n\n  y = 2', 3, 'The first line of a program'],
  ['x = 1\n  y = 2', 2, 'indented further'],
  ['if True:\n    x = 1\n  y = 2', 3, 'matches no line above'],
  ['if True:\n        x = 1\n\ty = 2', 3, 'mixes tabs and spaces'],
  ['if True:\n\tx = 1\n    y = 2', 3, 'mixes tabs and spaces'],
  ['if 1 > 2  # no: never\n  pass', 1, 'colon is missing', 'if 1 > 2:  # no: never\n  pass'],
  ['def go()\n  pass', 1, 'colon is missing', 'def go():\n  pass'],
  ['if 1: pass\nelse\n  pass', 2, 'colon is missing', 'if 1: pass\nelse:\n  pass'],
  ['while True;\n  pass', 1, 'not “;”', 'while True:\n  pass'],
  ['if x = 3: pass', 1, 'write “==”', 'if x == 3: pass'],
  ['if f(a=1) = "=": pass', 1, 'write “==”', 'if f(a=1) == "=": pass'],
  ['if a = 1 or b = 2: pass', 1, 'write “==”', 'if a == 1 or b == 2: pass'],
  ['a + 1 = b', 1, 'left of “=”'],
  ['print("🐟", “Dory’s”)', 1, 'curly quote', 'print("🐟", "Dory’s")'],
  ['print(‘Dory’)', 1, 'curly quote', "print('Dory')"],
  ['print(“Hi!”, “why? so: yes”)', 1, 'curly quote', 'print("Hi!", "why? so: yes")'],
  ['x = 3 – 1', 1, 'Type “-”', 'x = 3 - 1'],
  ['if 1:\n\u00a0\u00a0pass', 2, 'invisible', 'if 1:\n  pass'],
  ['x = 1\ny\0 = 2', 2, 'NUL', 'x = 1\ny = 2'],
  ['\ufeffif a && b: pass', 1, '“and”', '\ufeffif a and b: pass'],
  ['if a||b: pass', 1, '“or”', 'if a or b: pass'],
  ['while !done: pass', 1, '“not”', 'while not done: pass'],
  ['if a === b: pass', 1, 'no “===”', 'if a == b: pass'],
  ['if a !== b: pass', 1, '“!=”', 'if a != b: pass'],
  ['if a => b: pass', 1, '“>=”', 'if a >= b: pass'],
  ['n++', 1, '“+= 1”', 'n += 1'],
  ["// Dory's way", 1, 'starts with “#”', "# Dory's way"],
  ['go() // swim right', 1, 'starts with “#”', 'go() # swim right'],
  ['let n = 0', 1, 'no “let”', 'n = 0'],
  ['function go():\n  pass', 1, '“def”', 'def go():\n  pass'],
  ['if a: pass\nelse if b: pass', 2, '“elif”', 'if a: pass\nelif b: pass'],
  ['if a: pass\nelse b > 1:\n  pass', 2, 'cannot have a test', 'if a: pass\nelif b > 1:\n  pass'],
  ['while (a) {\n  go();\n}', 1, 'no braces'],
  ['for (let i = 0; i < 3; i++) {\n}', 1, 'range(5)'],
  ['print "Hi", 1', 1, 'needs brackets', 'print("Hi", 1)'],
  ['whlie True:\n  pass', 1, 'Did you mean “while”', 'while True:\n  pass'],
  ['If a:\n  pass', 1, 'Capital letters', 'if a:\n  pass'],
  ['go(1\ngo(2)', 1, 'never closed', 'go(1)\ngo(2)'],
  ['x = (1 + 2 * 3\ny = 1', 1, 'never closed'],
  ['if (len(a) > 1:\n  pass', 1, 'before the “:”'],
  ['if n > 3 and < 5: pass', 1, 'a whole test'],
  ['maze.move right()', 1, 'cannot have spaces'],
  ['go(1))', 1, 'closes nothing'],
  ['go([1)', 1, 'does not match'],
  ['print("Hi)', 1, 'text is never closed'],
  ['x = 1\n"""Hi\n', 2, 'three quotes'],
  ['if a:\n  pass\ngo()\nelse:\n  pass', 4, 'no “if” to belong to'],
  ['def go:\n  pass', 1, 'needs brackets after it'],
  ['return 1', 1, 'only inside a function'],
  ['if 1:\n  break', 2, 'only inside a loop'],
  ['class = 3', 1, 'Python’s own words'],
  ['x = 1 +', 1, 'ends too early'],
  // What looks like a habit, in a text or as right Python, is not blamed for another mistake.
  ['if a // b != "&& !x"\n  pass', 1, 'colon is missing', 'if a // b != "&& !x":\n  pass'],
])('%j', async (code, line, words, mended) => {
  const [problem] = await review(code);
  expect(problem).toMatchObject({ kind: 'compile', line, message: expect.stringContaining(words) });
  expect(problem.message).toMatch(/\((Syntax|Indentation|Tab)Error\)$/);
  expect(mend(code, problem)).toBe(mended);
  if (mended) expect((await review(mended))[0]?.kind).not.toBe('compile');
});

test('a place is counted as the editor counts it', async () => {
  expect(await review('x = "🐟é" === 1')).toMatchObject([{ column: 11, length: 3 }]);
});
