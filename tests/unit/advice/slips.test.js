import { describe, expect, test } from 'vitest';
import { run } from '../harness';
import { fileOf, reviewOf, warns } from './reviewing';

const CONTROLLER = 'export default function controller(maze: Maze) {\n  let steps = 0;\n}\n';
const AROUND = 'function around(sea: Maze, way: string) {\n  sea.move(way);\n}\n';

describe('code after the end of the controller', () => {
  warns([
    [`${CONTROLLER}maze.moveDown();`, 4, "line 3. Move this line above the controller's last “}”"],
    [`${CONTROLLER}if (n) console.log(steps);`, 4, 'Move this line above'],
    [`${CONTROLLER}export function f() { maze.moveUp(); }`, 4, 'the parameter'],
  ]);
});

describe('“in” where the items are wanted', () => {
  warns(
    [
      "const WAYS = ['up'] as const; for (const way @ WAYS) maze.move(way);",
      'for (const step @ list) n += step[0];',
      'for (const step @ list) n += step;',
      'for (const step @ list) n = step.row;',
      'for (const step @ list) { const [a, b] = step; n = a + b; }',
      'for (const { row } @ list) n = row;',
      "for (const way @ list) if (way === 'up') n++;",
      'const go = (way) => maze.move(way); for (const way @ list) go(way);',
    ].map((code) => [code.replace('@', 'in'), 2, 'Write “of”', code.replace('@', 'of')]),
  );

  test('in a list from another file', () => {
    const text =
      "import { STEPS } from './steps';\nexport default (maze) => { for (const step in STEPS) maze.move(step.way); }";
    const helpers = { 'steps.ts': "export const STEPS = [{ way: 'up' }];" };
    expect(reviewOf(text, { helpers }).warnings).toMatchObject([{ line: 2 }]);
  });
});

describe('a value in plain quotes', () => {
  warns([
    ["d = '${n},${d}';", 2, 'backticks', 'd = `${n},${d}`;'],
    ['d = "Row ${ maze.getRow() }";', 2, 'backticks', 'd = `Row ${ maze.getRow() }`;'],
    ["d = '`${n}`';", 2, 'backticks'],
  ]);
});

describe('too few arguments', () => {
  warns([
    [`${AROUND}around('right');`, 5, '“around(sea, way)” needs 2 values, but this call gives 1'],
    [
      'const twice = (k, by = 2) => k * by;\nn = twice();',
      3,
      'needs 1 value, but this call gives none',
    ],
    ['class A { constructor(private k: number) {} }\nnew A();', 3, '“A(k)”'],
    ['class A {\n  f(k) { return k; }\n  g() { return this.f(); }\n}', 4, '“this.f(k)”'],
  ]);

  test.each(["'right'", ''])(
    'the run blames the call with (%s), not the function',
    async (given) => {
      const { problem } = await run(`${AROUND}around(${given});`);
      expect(problem).toMatchObject({
        line: 4,
        message: expect.stringContaining('needs 2 values'),
      });
    },
  );
});

test('a maze that is missing further down is named', async () => {
  const { problem } = await run(`${AROUND}const go = (sea) => around(sea, 'up');\ngo();`);
  expect(problem.message).toContain('pass “maze” in each call');
});

describe('a fallback that comes too late', () => {
  warns([
    ['n = list.at(1) ?? 0 + 1;', 2, '“(list.at(1) ?? 0)”', 'n = (list.at(1) ?? 0) + 1;'],
    ['n = list.at(1) || 0 + n + 1;', 2, 'done last', 'n = (list.at(1) || 0) + n + 1;'],
    ['n = n + list.at(1) ?? 0;', 2, 'done last', 'n = n + (list.at(1) ?? 0);'],
  ]);

  test.each(['(n ?? 0) + 1', 'n ?? 60 * 1000', 'n || 0 < n', 'n ?? (0 - n)', 'n - 1 || 0'])(
    'is not %s',
    (sum) => {
      expect(reviewOf(fileOf(`let n; console.log(${sum});`)).warnings).toEqual([]);
    },
  );
});

describe('quotes around a variable, and none around a word', () => {
  warns([
    ["maze.move('d');", 2, 'remove the quotes', 'maze.move(d);'],
    ["maze.paint('d');", 2, 'remove the quotes', 'maze.paint(d);'],
    ['maze.paint(yellow);', 2, 'If you mean the word', "maze.paint('yellow');"],
  ]);
});

test('a changed constant is said once, in plain words and with its fix', async () => {
  const { problem, warnings } = await run('const n = 0;\nn += 1;');
  expect(problem).toMatchObject({ kind: 'compile', line: 2, fix: { edits: [{ text: 'let' }] } });
  expect(warnings).toEqual([]);
  expect((await run('const n = 0;\nif (n = 1) {}')).problem.message).toContain('“n” is a “const”');
});
