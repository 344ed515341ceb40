import { describe, expect, test } from 'vitest';
import { snakeCase } from '../../../src/languages/python/names';
import { run } from '../harness';
import { run as runPython } from '../python/harness';

const SMALL = { budget: { moves: 502, work: 100_000 } };
const squares = (...pairs) => pairs.map(([row, column]) => ({ row, column }));

test('pushing against a shark is counted, and the shark is shown', async () => {
  const trace = await run(
    'maze.moveDown();\nwhile (!maze.isDone()) {\n  maze.moveRight();\n}',
    'D...\n..SN',
    SMALL,
  );
  expect(trace.problem.line).toBe(3);
  expect(trace.problem.message).toContain(
    'Dory pushed 500 times against the shark at row 1, column 2, on line 3',
  );
  expect(trace.problem.message).toContain('limit of 502 moves');
  expect(trace.ending.stuckOn).toEqual(squares([1, 2]));
});

test("at the edge, Dory's own square is shown", async () => {
  const trace = await run('for (;;) { maze.moveUp(); maze.moveRight(); }', 'D#\n.N', SMALL);
  expect(trace.problem.message).toContain(
    'the top edge of the maze and the wall at row 0, column 1',
  );
  expect(trace.ending.stuckOn).toEqual(squares([0, 0], [0, 1]));
});

test('the line is that of the move, wherever the count of steps ran out', async () => {
  const code = 'for (;;) {\n  maze.moveUp();\n  for (let i = 0; i < 500; i++) {}\n}';
  const trace = await run(code, 'DN', SMALL);
  expect(trace.ending).toMatchObject({ limit: 'work', problem: { line: 2 } });
});

test('where several lines push, their loop is named', async () => {
  const { problem } = await run('for (;;) {\n  maze.moveUp();\n  maze.moveLeft();\n}', 'DN', SMALL);
  expect(problem).toMatchObject({
    line: 1,
    message: expect.stringContaining('in the loop on line 1'),
  });
});

test('a circle is found at the end of the moves, and only its squares are shown', async () => {
  const code =
    "maze.moveRight();\nfor (;;) for (const way of ['right', 'up', 'down', 'left', 'up']) maze.move(way);";
  const trace = await run(code, 'D...\n...N', SMALL);
  expect(trace.problem.message).toContain(
    'Dory is swimming in a circle, over the same 4 squares, on line 2',
  );
  expect(new Set(trace.ending.stuckOn)).toEqual(new Set(squares([0, 1], [0, 2], [1, 2], [1, 1])));
});

test('two squares are named', async () => {
  const trace = await run('for (;;) { maze.moveRight(); maze.moveLeft(); }', 'D.N', SMALL);
  expect(trace.problem.message).toContain(
    'back and forth between row 0, column 0 and row 0, column 1',
  );
});

test('a loop that goes on after Nemo is told so', async () => {
  const trace = await run('while (true) maze.moveRight();', 'D.N', SMALL);
  expect(trace.problem.message).toContain('already found Nemo');
});

test.each([
  ['a long straight swim', 'for (;;) maze.moveRight();', `D${'.'.repeat(600)}N`],
  ['a random walk', "for (;;) maze.move(Math.random() < 0.5 ? 'left' : 'right');", 'D.....#N'],
  [
    'a spin long after some pushes',
    'for (let i = 0; i < 50; i++) maze.moveUp(); for (;;) {}',
    'DN',
  ],
])('%s is not called stuck', async (_, code, maze) => {
  const { ending } = await run(code, maze, SMALL);
  expect(ending.kind).toBe('limit');
  expect(ending.stuckOn).toBeUndefined();
  expect(ending.problem.message).toMatch(/line 1, at the limit of/);
});

test('pushing never ends a run by itself', async () => {
  const trace = await run('for (let i = 0; i < 5000; i++) maze.moveUp(); maze.moveRight();', 'DN');
  expect(trace).toMatchObject({ found: true, ending: { kind: 'finished' } });
});

test.each([
  'function explore() {\n  explore();\n}\nexplore();',
  'function explore() {\n  [1].forEach(() => explore());\n}\nexplore();',
])('runaway recursion names the function: %j', async (code) => {
  const { problem } = await run(code);
  expect(problem.message).toContain('line 2, in “explore”, at the recursion limit of 10,000 calls');
  expect(problem.message).toContain('returns without calling');
});

test.each([
  ["const key = prompt();\nwhile (key !== 'q') maze.moveUp();", true],
  ["const key = prompt();\nwhile (key !== 'q') maze.moveRight();", true],
  ["const key = prompt();\nwhile (key !== 'q') console.log('Invalid command');", true],
  ["while (prompt() !== 'q') maze.moveUp();", false],
  ['while (true) maze.moveUp();', false],
  ["for (;;) {\n  if (prompt() === 'u') while (!maze.isDone()) maze.moveUp();\n}", false],
])('a prompt is blamed only if the loop left it out: %j', async (code, blamed) => {
  const { ending } = await run(code, 'D.N', { ...SMALL, input: Array(600).fill('u') });
  expect(ending.problem.message.includes('“prompt” may belong inside the loop')).toBe(blamed);
});

const SCAN =
  'for (let row = 0; row < 60; row++)\n  for (let column = 0; column < 60; column++) total++;';

test.each([
  ['around a scan', `while (total >= 0) {\n${SCAN}\n}`, 2],
  ['around a scan in a function', `function scan() {\n${SCAN}\n}\nwhile (total >= 0) scan();`, 6],
  ['around a scan that grows', 'do\n  for (let i = 0; i < total; i++);\nwhile (++total);', 4],
  ['after a scan', `${SCAN}\nagain: for (;;) for (const way of [1, 2]) continue again;`, 4],
  [
    'in the third round of another',
    `for (const n of [9, 99, -1])\n  for (let i = 0; i !== n; i++) total++;`,
    3,
  ],
])('the loop that did not end is named: %s', async (_, code, line) => {
  const { problem } = await run(`let total = 0;\n${code}`, 'DN', { budget: { work: 200_000 } });
  expect(problem).toMatchObject({ line, message: expect.stringContaining(`loop on line ${line}`) });
});

test('a flood names the line that prints, and the loop that did not end', async () => {
  const { problem } = await run('while (true)\n  for (let i = 0; i < 9; i++)\n    console.log(i);');
  expect(problem.message).toMatch(/stopped on line 3.*The loop on line 1 never ends/);
});

test('no loop is blamed for calls that multiply', async () => {
  const code = 'function grow(n) { for (const i of [1, 2]) if (n) grow(n - 1); }\ngrow(50);';
  const { problem } = await run(code, 'DN', SMALL);
  expect(problem.message).toContain('calls itself too many times');
});

describe.each([
  ['TypeScript', run, (act) => `function spin() {\n  ${act};\n  spin();\n}\nspin();`],
  ['Python', runPython, (act) => `def spin():\n  ${snakeCase(act)}\n  spin()\nspin()`],
])('in %s', (_, runIn, spinning) => {
  test.each(['maze.turnLeft()', 'maze.moveRight()'])(
    'endless recursion with %s is told of a base case',
    async (act) => {
      const { ending } = await runIn(spinning(act), 'D.N', { budget: { moves: 50 } });
      expect(ending).toMatchObject({ limit: 'moves', problem: { line: 3 } });
      expect(ending.problem.message).toMatch(/in “spin”.*returns without calling/);
    },
  );
});

test('so is endless recursion that fills the console', async () => {
  const { ending } = await run('function count() { console.log(1); count(); }\ncount();');
  expect(ending.limit).toBe('console');
  expect(ending.problem.message).toContain('returns without calling');
});

test('a loop at the bottom of a recursion that ends is still blamed', async () => {
  const code = 'function dive(n) { if (n) dive(n - 1); else for (;;) maze.moveUp(); }\ndive(20);';
  expect((await run(code, 'DN', SMALL)).problem.message).toContain('When a move is blocked');
});
