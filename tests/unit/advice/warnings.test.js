import { describe, expect, test } from 'vitest';
import { fileOf, reviewOf, warns } from './reviewing';

describe('a method without its brackets', () => {
  warns([
    ['maze.moveRight;', 2, 'does nothing', 'maze.moveRight();'],
    ['while (!maze.isDone) n++;', 2, 'not its answer', 'while (!maze.isDone()) n++;'],
    ['if (n && maze.moveUp) n++;', 2, 'not its answer', 'if (n && maze.moveUp()) n++;'],
    ['n = maze.getWidth - 1;', 2, '“maze.getWidth()”', 'n = maze.getWidth() - 1;'],
    ['console.log(maze.getRow);', 2, 'not its answer', 'console.log(maze.getRow());'],
    [
      'const w = maze.getWidth;\nif (n < w) n++;',
      2,
      'not its answer',
      'const w = maze.getWidth();\nif (n < w) n++;',
    ],
    ["if (maze.look === 'wall') n++;", 2, '“maze.look(…)”'],
    ['function go() { n++; }\ngo;', 3, '“go()”', 'function go() { n++; }\ngo();'],
    ...[
      'if (new Q().isEmpty@) n++;',
      'const q = new Q(); while (!q.isEmpty@) n++;',
      'class R extends Q { f() { return !this.isEmpty@; } }',
      'const f = (q: Q) => !q.isEmpty@; f(list[0]);',
      'const make = (): Q => new Q(); n = make().isEmpty@ + 1;',
      'const dory = { swim() { n++; } }; dory.swim@;',
    ].map((use) => {
      const code = `class Q { isEmpty() { return true; } }\n${use}`;
      return [code.replace('@', ''), 3, 'Without brackets', code.replace('@', '()')];
    }),
    ["if (d.toLowerCase === 'l') n++;", 2, 'not its answer', "if (d.toLowerCase() === 'l') n++;"],
  ]);
});

describe('a name that the maze does not have', () => {
  warns([
    ['maze.moveright();', 2, 'Capital letters matter', 'maze.moveRight();'],
    ['maze.moveRihgt();', 2, '“maze.moveRight()”', 'maze.moveRight();'],
    ['maze.move_up();', 2, '“maze.moveUp()”', 'maze.moveUp();'],
    ['maze.goLeft();', 2, '“maze.moveLeft()”', 'maze.moveLeft();'],
    ['maze.south();', 2, '“maze.moveDown()”', 'maze.moveDown();'],
    ['n = maze.width;', 2, '“maze.getWidth()”', 'n = maze.getWidth();'],
    ['if (maze.foundNemo()) n++;', 2, '“maze.isDone()”', 'if (maze.isDone()) n++;'],
    ['if (maze.canMoveRight()) n++;', 2, 'maze.look'],
    ['maze.teleport();', 2, 'You can use: moveLeft, '],
    ['moveUp();', 2, 'belong to the maze', 'maze.moveUp();'],
    ['goRight();', 2, '“maze.moveRight()”', 'maze.moveRight();'],
    ['dory.moveUp();', 2, 'the maze is called “maze”', 'maze.moveUp();'],
    ['Maze.moveUp();', 2, '“maze”', 'maze.moveUp();'],
  ]);

  test('an ability that is not on offer is named, and never suggested', () => {
    const messageOf = (code) =>
      reviewOf(fileOf(code), { abilities: ['moveUp'] }).warnings.map(({ message }) => message);
    expect(messageOf("maze.look('up');")).toEqual([
      expect.stringContaining('does not offer maze.look()'),
    ]);
    expect(messageOf("maze.lok('up');")).toEqual(['The maze has no “lok”. You can use: moveUp.']);
  });
});

describe('the maze is known under any name', () => {
  test.each([
    'export default (sea) => sea.fly();',
    'function main(sea) { sea.fly(); } export default main;',
    'const main = (sea) => sea.fly(); export { main as default };',
    'const other = maze; other.fly();',
    'let other; other = maze; other!.fly();',
    'export function go(sea: Maze) { sea.fly(); } export default go;',
    'function go(n, sea) { if (n) go(n - 1, sea); sea.fly(); } go(3, maze);',
    'class A { constructor(private sea: Maze) {} go() { this.sea.fly(); } }',
    'class A { #sea: Maze; go() { this.#sea.fly(); } }',
    'class A { constructor(m) { this.maze = m; } go() { this.maze.fly(); } } new A(maze);',
    'class A { go(sea) { sea.fly(); } } new A().go(maze);',
  ])('%s', (code) => {
    expect(reviewOf(fileOf(code)).warnings).toMatchObject([
      { message: expect.stringContaining('The maze has no “fly”'), forecast: expect.anything() },
    ]);
  });
});

describe('what is passed to the maze, and what it answers', () => {
  warns([
    ['maze.moveRight(3);', 2, 'always swims one square'],
    ["maze.move('Left');", 2, 'A direction is one of', "maze.move('left');"],
    ["maze.move('north');", 2, 'never “north”'],
    ['maze.move(left);', 2, 'put it in quotes', "maze.move('left');"],
    [
      "if (maze.look('up') === 'Shark') n++;",
      2,
      'What Dory sees',
      "if (maze.look('up') === 'shark') n++;",
    ],
    ["const s = maze.look('up');\nswitch (s) { case 'rock': n++; }", 3, 'never “rock”'],
    ["if (maze.look('up')) n++;", 2, 'any word counts as true'],
    ["maze.look('up');", 2, 'thrown away'],
    ['await maze.isDone();', 2, 'thrown away'],
    ['d.toLowerCase();', 2, 'new string'],
  ]);
});

describe('a name that nothing declares', () => {
  warns([
    ['let steps = 0;\nstpes++;', 3, 'Did you mean “steps”?', 'let steps = 0;\nsteps++;'],
    ['let row1, row2;\nn = row3;', 3, '“row1” or “row2”'],
    ['Console.log(1);', 2, '“console”', 'console.log(1);'],
    ['n = ture;', 2, '“true”', 'n = true;'],
    ['total = 0;', 2, '“let total = …”'],
    ['explore();', 2, 'written or imported'],
    ['for (let i = 0; i < 3; i++) n++;\nn = i;', 3, 'made on line 2'],
    ['export default function f() {\n  maze.moveUp();\n}', 2, 'the parameter “maze: Maze”'],
    [
      'export default function f(sea) {\n  maze.moveUp();\n}',
      2,
      '“sea”',
      'export default function f(sea) {\n  sea.moveUp();\n}',
    ],
    [
      'class Q { items = []; f() { return items; } }',
      2,
      '“this.items”',
      'class Q { items = []; f() { return this.items; } }',
    ],
    ['class P { items = []; } class Q { f() { return items; } }', 2, 'nothing called “items”'],
    [
      'class P { items = []; } class Q extends P { f() { return items; } }',
      2,
      '“this.items”',
      'class P { items = []; } class Q extends P { f() { return this.items; } }',
    ],
    ['setTimeout(() => maze.moveUp(), 500);', 2, 'no need to wait'],
    ['document.write(1);', 2, 'There is no “document” here'],
    ['const steps = 0;\nsteps++;', 3, 'cannot change', 'let steps = 0;\nsteps++;'],
  ]);
});

describe('habits from Java and Python', () => {
  warns([
    ['System.out.println(n);', 2, 'is Java', 'console.log(n);'],
    ['print(n);', 2, 'is Python', 'console.log(n);'],
    ['while (True) n++;', 2, '“true”', 'while (true) n++;'],
    ['n = elif;', 2, 'else if'],
    ['True = 1;', 2, '“true”'],
    ['n = None;', 2, '“null”', 'n = null;'],
    ['d = input("?");', 2, '“prompt”', 'd = prompt("?");'],
    ['n = len(list);', 2, '“list.length”'],
    ['if (not(n)) n++;', 2, '“!”', 'if (!(n)) n++;'],
    ['if (n) {\n}\nelif (d)\n{\n}', 4, 'else if', 'if (n) {\n}\nelse if (d)\n{\n}'],
    ['if (d.equals("l")) n++;', 2, '“===”', 'if (d === "l") n++;'],
    ['if (!d.equals("l")) n++;', 2, '“===”', 'if (d !== "l") n++;'],
    ['if (list.equals(n)) n++;', 2, 'is Java'],
    ['if (d.equalsIgnoreCase("l")) n++;', 2, 'toLowerCase'],
    ['list.append(1);', 2, '“push”', 'list.push(1);'],
    ['n = list.size();', 2, '“.length”', 'n = list.length;'],
    ['n = d.length();', 2, 'no brackets', 'n = d.length;'],
    ['n = list.lenght;', 2, '“length”', 'n = list.length;'],
    ['const s = new Set();\nn = s.contains(1);', 3, '“has”', 'const s = new Set();\nn = s.has(1);'],
    ['console.Log(1);', 2, '“log”', 'console.log(1);'],
  ]);
});

describe('conditions', () => {
  warns([
    ['if (n = 3) n++;', 2, 'single “=”', 'if (n === 3) n++;'],
    ['while (n = list.length) n++;', 2, 'single “=”', 'while (n === list.length) n++;'],
    ['while (n = maze.getRow()) n++;', 2, 'single “=”', 'while (n === maze.getRow()) n++;'],
    [
      "const s = prompt();\nif (s = 'l') n++;",
      3,
      'single “=”',
      "const s = prompt();\nif (s === 'l') n++;",
    ],
    ['if (d && (n = 3)) n++;', 2, 'single “=”', 'if (d && (n === 3)) n++;'],
    ['if (n =! 3) n++;', 2, '“!==”', 'if (n !== 3) n++;'],
    ['n =+ 1;', 2, '“+=”', 'n += 1;'],
    ['if (n => 3) n++;', 2, '“>=”', 'if (n >= 3) n++;'],
    ['for (; n => 0; n--) d += n;', 2, '“>=”', 'for (; n >= 0; n--) d += n;'],
    ['if (d === "l" || "r") n++;', 2, 'whole test', 'if (d === "l" || d === "r") n++;'],
    ['const ok = n == 1 || 2;', 2, '“n == 2”', 'const ok = n == 1 || n == 2;'],
    ['if (d !== "l" && "r") n++;', 2, 'whole test', 'if (d !== "l" && d !== "r") n++;'],
    ['if (d !== "l" || "r") n++;', 2, 'whole test'],
    ['if (d === ("l" || "r")) n++;', 2, 'just one of its two values'],
    ['switch (d) { case "l" || "r": n++; }', 2, '“case” of its own'],
    ['if (d !== "l" || d !== "r") n++;', 2, 'always true', 'if (d !== "l" && d !== "r") n++;'],
    ['if (n === 1 && n === 2) n++;', 2, 'always false', 'if (n === 1 || n === 2) n++;'],
    ['if (0 < n < 5) n++;', 2, 'cannot chain'],
    ['const far = n => 3;\nif (far) n++;', 2, '“>=”', 'const far = n >= 3;\nif (far) n++;'],
    ['n + 1;\nn--;', 2, '“+=”'],
    ['n === 3;', 2, 'only compares'],
  ]);
});

describe('bodies and cases', () => {
  warns([
    [
      'while (!maze.isDone()); {\n  n++;\n}',
      2,
      'repeats nothing',
      'while (!maze.isDone()) {\n  n++;\n}',
    ],
    ['while (maze.moveUp());\n  n++;', 2, 'repeats nothing', 'while (maze.moveUp())\n  n++;'],
    ['while (n < 3);', 2, 'Remove the semicolon'],
    [
      'for (let i = 0; i < 3; i++);\nn++;',
      2,
      'ends the “for”',
      'for (let i = 0; i < 3; i++)\nn++;',
    ],
    ['if (n); {\n  n++;\n}', 2, 'always runs', 'if (n) {\n  n++;\n}'],
    ['if (n) {\n} else (d)\n{\n}', 3, 'takes no condition'],
    ['while (n < 3)\n  maze.moveUp();\n  n++;', 4, 'without braces'],
    [
      'switch (n) {\n  case 1:\n    n++;\n  case 2:\n    n--;\n}',
      3,
      'on line 5',
      'switch (n) {\n  case 1:\n    n++;\n    break;\n  case 2:\n    n--;\n}',
    ],
    [
      'switch (n) {\n  case 1: n++\n  default: n--;\n}',
      3,
      'no “break”',
      'switch (n) {\n  case 1: n++; break;\n  default: n--;\n}',
    ],
    [
      'switch (n) {\n  case 1: if (d) break;\n  case 2: n--;\n}',
      3,
      'no “break”',
      'switch (n) {\n  case 1: if (d) break; break;\n  case 2: n--;\n}',
    ],
  ]);
});

describe('functions', () => {
  warns([
    [
      'function f(): boolean { n > 1; }\nf();',
      2,
      'never returns',
      'function f(): boolean { return n > 1; }\nf();',
    ],
    ['function f(): number {\n  if (n) return 1;\n}\nf();', 2, 'can reach its end'],
    ['function f() { maze.moveUp(); }\nif (f()) n++;', 2, 'line 3 uses its answer'],
    ['const f = () => { n++; };\nconst a = f();\nn = a;', 2, 'line 3 uses its answer'],
    ['function f(k) {\n  if (!k) return 1;\n  f(k - 1);\n}\nn = f(3);', 2, 'can reach its end'],
    [
      'list.filter((x) => { x > 1 });',
      2,
      '“filter” needs one',
      'list.filter((x) => { return x > 1 });',
    ],
    ['if (n) {\n  return\n  n + 1;\n}', 3, 'same line'],
    ['function f(k) { if (k) return 1; }\nn = f(n) + 1;', 2, 'can reach its end'],
    ['function f(); {\n  n++;\n}', 2, 'cuts the function off', 'function f() {\n  n++;\n}'],
    ['function swim() { n++; }', 2, '“swim” is never called'],
    ['const swim = (k) => swim(k - 1);', 2, '“swim(…);”'],
    ['function swim() { n++; }\nexport default () => {};', 1, 'never called'],
  ]);
});

describe('arrays and objects are not compared by their contents', () => {
  warns([
    ['if (list === [0, 0]) n++;', 2, 'Two different arrays'],
    ['let a = [0, 0];\nconst b = [1, 1];\nwhile (a !== b) a = [n, n];', 4, 'never equal'],
    ['const goal = { row: 1 };\nif (list.pop() === goal) n++;', 3, 'Two different objects'],
    ['const seen = new Set();\nif (seen.has([n, n])) n++;', 3, 'never found'],
    [
      'const seen = new Set();\nwhile (n) {\n  const at = [n, n];\n  if (!seen.has(at)) seen.add(at);\n}',
      5,
      'never found',
    ],
    ['const at = () => [n, n];\nif (list.includes(at())) n++;', 3, 'never found'],
    [
      'function f(seen: Map<number[], 1>) { return seen.get([n]); }\nf(new Map());',
      2,
      'never found',
    ],
  ]);
});

describe('names are followed into helper files', () => {
  test.each([
    ['export function go(sea) { sea.fly(); }', '{ go }', 'go(maze);', 'The maze has no “fly”'],
    ['export default (sea) => sea.fly();', 'swim', 'swim(maze);', 'The maze has no “fly”'],
    ['const a = (sea) => sea.fly(); export { a as b };', '{ b as c }', 'c(maze);', '“fly”'],
    [
      'export class D { constructor(private m) {} go() { this.m.fly(); } }',
      '{ D }',
      'new D(maze);',
      '“fly”',
    ],
    [
      'export class Q<T> { size() { return 0; } }',
      '{ Q }',
      'new Q<1>().size > 0 && 1;',
      '.size()”',
    ],
    [
      'export class Q { size() { return 0; } }',
      '{ Q }',
      '((q: Q) => q.size > 0)(maze);',
      '“q.size()”',
    ],
    ['export interface At {}', 'type { At }', '((): At => { prompt(); })();', 'never returns'],
  ])('%s', (helper, names, code, words) => {
    const text = `import ${names} from './helper';\n${fileOf(code)}`;
    expect(reviewOf(text, { helpers: { 'helper.ts': helper } }).warnings).toMatchObject([
      { message: expect.stringContaining(words) },
    ]);
  });
});

describe('the kind of an answer', () => {
  warns([
    ['n = maze.getPearls().size;', 2, '“.length”', 'n = maze.getPearls().length;'],
    ["n = maze.look('up').size;", 2, '“.length”', "n = maze.look('up').length;"],
    [
      'd = d.trim().toLowerCase();\nn = d.size;',
      3,
      'A string',
      'd = d.trim().toLowerCase();\nn = d.length;',
    ],
    ["n = d.split(' ').map(Number).size;", 2, 'An array', "n = d.split(' ').map(Number).length;"],
    ['n = list.join().size;', 2, 'A string', 'n = list.join().length;'],
  ]);
});

test.each([
  ['async function go() {} await go();', true],
  ['class A { async go() {} } [new A()].forEach((one) => await one.go());', true],
  ['await maze.moveUp(); class A { async moveUp() {} }', false],
  ['function all() {} await all();', false],
])('“await” outside an async function stops only a call that may be async: %s', (code, stops) => {
  expect(reviewOf(fileOf(code)).problem?.message.includes('must be async') ?? false).toBe(stops);
});

test('warnings come in the order of the text, and name their file', () => {
  const helpers = { 'go.ts': 'export function go(sea: Maze) {\n  sea.moveUp;\n}' };
  const text =
    "import { go } from './go';\nexport default (maze) => {\n  maze.moveUp;\n  print(go);\n}";
  expect(reviewOf(text, { helpers }).warnings).toMatchObject([
    { file: 'controller.ts', line: 3, column: 3, length: 11 },
    { file: 'controller.ts', line: 4, column: 3, length: 5 },
    { file: 'go.ts', line: 2 },
  ]);
});
