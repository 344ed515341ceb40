import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ABILITY_NAMES } from '../../../src/program/abilities';
import { fileOf, reviewOf } from './reviewing';

function expectSilence(text, helper = '') {
  const { problem, warnings } = reviewOf(text, { helpers: { 'helper.ts': helper } });
  expect({ problem, warnings }, text).toEqual({ problem: null, warnings: [] });
}

test.each([
  "class Eyes { constructor(private maze: Maze) {} look(): Set<string> { return new Set(['left'].filter((d) => this.maze.look(d) === 'water')); } } const ways = new Eyes(maze).look(); console.log(ways.size);",
  'class Dory { constructor(private maze: Maze) {} column(): number { return this.maze.getColumn(); } } const dory = new Dory(maze); for (const pearl of maze.getPearls()) while (dory.column() < pearl.column) maze.moveRight();',
  'const path = { trim() { return new Set(); }, join: () => new Map() }; console.log(path.trim().size, path.join().size); path.trim();',
  'const Math = { random: 4 }, console = { log: (f) => f() }; if (Math.random > 1) console.log(maze.moveUp);',
  'function Set() { this.length = 0; } const Map = Array; console.log(new Set().length, new Map().length);',
  'function f<Maze extends { fly(): void }>(m: Maze) { m.fly(); } f(JSON.parse(""));',
  'export function area(maze) { maze.moveUp(); return maze.width; } export default () => {};',
  'export default (maze) => { maze = { fly() {} }; maze.fly(); };',
  'const feed = { getNext: () => 0 }; let x; while (x = feed.getNext()) console.log(x);',
  'const all = [1]; let x, i = 0; while (x = all[i++]) console.log(x); for (; x = all.pop(); ) i++;',
  'let i = 0; const eye = { look: () => i++ }; if (eye.look() === 0 && eye.look() === 1) i++;',
  'const tree = { find(visit) { visit(1); } }; tree.find((x) => { console.log(x); });',
  'const all = [], box = { log(x) { all.push(x); } }, at = [0]; box.log(at); console.log(all.includes(at));',
  'const all = [], get = (x) => all.push(x), at = [0]; get(at); console.log(all[0] === at);',
  'var seen = []; seen.push(1); var seen = new Set(); seen.add(1); console.log(seen.size);',
  'class Box { items = []; count() { return this.items.size; } } new Box().items = new Set();',
  'class A { items = []; other = { items: new Set(), count() { return this.items.size; } }; }',
  'class A { static size = 1; size() { return A.size + 1; } static f() { return this.size + 1; } }',
  'class A { row() { return 1; } } class B extends A { get row() { return 1; } } console.log(new B().row + 1);',
  'class Spot { constructor(row, from) { this.row = row; this.from = from; } } new Spot(1);',
  'function g(a, b = 1) { return a + b; } function f(a, b) { return g(a, b); } f(1);',
  'function f(a, b) { return b.width; } f(...[1, { width: 1 }], maze);',
  'function f(this: void, a, b) { return a.width + b.getRow(); } f({ width: 1 }, maze);',
  'type A = undefined; type B = 1 | A; function f(): B { if (maze.isDone()) return 1; } f();',
  'function f(a, more, last) { return last === true ? a : { a, ...more }; } f(1);',
  'let now; const mine = (now = {}); console.log(mine === now);',
  'let found; if (found = /a/.exec(prompt())) console.log(found);',
  'Array.prototype.contains = Array.prototype.includes; console.log([1].contains(1));',
  'const path = []; path.size = 1; console.log(path.size);',
  "const n = 1; console.log({ '${n}': n });",
])('%s', (code) => expectSilence(fileOf(code)));

test.each([
  [
    'export const moveUp = (n) => n, print = () => new Set();',
    '{ moveUp, print as prompt }',
    'moveUp(prompt().size);',
  ],
  [
    'export type Maze = { fly(): void };',
    'type { Maze }',
    '((m: Maze) => m.fly())(JSON.parse(""));',
  ],
  [
    'export type Maybe = 1 | undefined;',
    'type { Maybe }',
    '((): Maybe => { if (prompt()) return 1; })();',
  ],
  [
    'export const count = (all) => all.size ?? all.length; count([]);',
    '{ count }',
    'count(new Set());',
  ],
  [
    'export const count = (all) => all.size ?? all.length; count([]);',
    '* as h',
    'h.count(new Set());',
  ],
  [
    'export function draw(maze) { maze.moveUp(); maze.fly(); }',
    '{ draw }',
    'draw({ moveUp() {}, fly() {} });',
  ],
  [
    'export const HOME = [0], pick = () => HOME;',
    '{ HOME, pick }',
    'console.log(pick() === HOME);',
  ],
  ['export const WAYS = { up: 1 };', '{ WAYS }', 'for (const way in WAYS) maze.move(way);'],
])('with the helper file %s', (helper, names, code) => {
  expectSilence(`import ${names} from './helper';\n${fileOf(code)}`, helper);
});

/** Each `$1` is a variable, function or class of the learner's own, and each `_1` a member. */
const HELPER = `export class $1 {
  _1 = [];
  _2(item) { this._1.push(item); return this; }
  _3() { return new Set(this._1); }
  _4(visit) { for (const item of this._1) visit(item); }
  get _5() { return this._1.length; }
  _6() { return this._1.pop(); }
}
export function $2($3) { return $3._6() + $3._5 + $3._3().size; }`;
const PROGRAM = `import { $1, $2 } from './helper';
function $4($5) { return $5.length + $5[0].length; }
export default function controller(sea) {
  const $6 = new $1(), $7 = [0, 0], $8 = { _2: 1, _3: 'a', _6: true };
  $6._2($7);
  $6._3();
  $6._4((item) => { sea.mark(item[0], item[1]); });
  if ($6._6() === $7 && $6._3().has($7) && $8._6) sea.move($8._3 + $8._2);
  if ($6._6() === 1 && $6._6() === 2) sea.moveUp();
  let $9;
  while ($9 = $6._6()) sea.mark($9, $4([[1]]) + $2($6) + $6._3().size);
  for (const pearl of sea.getPearls()) sea.mark(pearl.row + 1, pearl.column + 1);
}`;
const NAMES = [
  ...ABILITY_NAMES,
  ...`maze Maze Map Array Math String console prompt print len log random row column size length
    trim join split toLowerCase pop push has get includes filter find sort equals append getNext`.split(
    /\s+/,
  ),
];

test('a right program gets no warning, whatever it calls its own things', () => {
  const names = fc.shuffledSubarray(NAMES, { minLength: 10, maxLength: 10 });
  const property = fc.property(names, names, (variables, members) => {
    const renamed = (text) =>
      text.replace(/([$_])(\d)/g, (_, sign, n) => (sign === '$' ? variables : members)[n]);
    expectSilence(renamed(PROGRAM), renamed(HELPER));
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('a chain of 6,900 functions is read to its end', () => {
  const chain = Array.from({ length: 6900 }, (_, n) => `function f${n}(m){f${n + 1}(m)}`);
  const text = `export default (m) => f0(m);\n${chain.join('\n')}\nfunction f6900(m: Maze){m.fly()}`;
  expect(reviewOf(text).warnings).toMatchObject([{ line: 6902 }]);
});
