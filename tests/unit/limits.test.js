import { expect, test } from 'vitest';
import { generateMaze } from '../../src/maze/generate';
import { writeMaze } from '../../src/maze/maze-text';
import { run } from './harness';

test.each([
  ['work', 'while (true) {}'],
  ['work', 'for (;;);'],
  ['work', 'while (true) try { while (true) {} } catch {} finally { continue; }'],
  ['work', 'const spin = async () => { for (;;) {} }; for (;;) spin();'],
  ['work', 'while (true) maze.getRow();'],
  ['console', "while (true) console.log('again');"],
  ['console', "console.log('x'.repeat(2e6));"],
  ['moves', 'while (true) maze.moveUp();', { moves: 1000 }],
  ['recursion', 'function again() { again(); } again();'],
  ['recursion', 'function again() { try { again(); } catch { again(); } } again();'],
  ['nestedCalls', 'const o = { get a() { return this.a; } }; o.a;'],
  ['nestedCalls', 'let a = []; for (let i = 0; i < 1e5; i++) a = [a]; JSON.stringify(a);'],
  ['memory', 'const all = []; while (true) all.push(new Array(1e6).fill(1));'],
  ['memory', 'const all = []; while (true) try { all.push(new Uint8Array(1e7)); } catch {}'],
  ['memory', "let text = 'x'; while (true) text += text;"],
  ['memory', 'let l; while (true) l = { l, a: [l, l, l, l], b: {}, c: {}, d: {}, e: {} };'],
  ['clock', "while (true) 'ab'.repeat(1e5).split('').reverse();", { clockMs: 300 }],
  ['clock', "/(a+)+b/.test('a'.repeat(60));", { clockMs: 300 }],
  ['clock', "eval('for (;;) {}');", { clockMs: 300 }],
])('the %s limit ends: %s', async (limit, runaway, budget) => {
  const trace = await run(`maze.moveRight();\n\n${runaway}`, 'D.N', { budget });
  expect(trace.ending).toMatchObject({ kind: 'limit', limit, problem: { line: 3 } });
  expect(trace.problem.message).toContain('line 3');
  expect(trace.moves[0]).toBe('R');
  expect((await run('maze.moveRight();', 'DN')).found).toBe(true);
});

test('an endless chain of promises ends', async () => {
  const trace = await run('export default async () => { for (;;) await 1; }', 'DN', {
    budget: { work: 100_000 },
  });
  expect(trace.ending.limit).toBe('work');
});

test('work is counted, so a runaway stops at the same step each time', async () => {
  const spin = () => run('while (true) Math.random();', 'DN', { budget: { work: 123_456 } });
  expect([(await spin()).steps, (await spin()).steps]).toEqual([123_457, 123_457]);
});

const large = writeMaze(generateMaze('lagoon', { width: 512, height: 512 }, 1));

test('a plain breadth-first search fits on 512 x 512', async () => {
  const trace = await run(
    `const queue = [[0, 0]];
     const seen = new Set(['0,0']);
     while (queue.length > 0) {
       const [row, column] = queue.shift();
       maze.mark(row, column);
       for (const [down, right] of [[0, 1], [1, 0], [0, -1], [-1, 0]]) {
         const r = row + down;
         const c = column + right;
         if (maze.squareAt(r, c) === 'edge' || seen.has(r + ',' + c)) continue;
         seen.add(r + ',' + c);
         queue.push([r, c]);
       }
     }
     console.log(seen.size);`,
    large,
  );
  expect(trace.output).toBe('262144\n');
});

test('so do all the moves allowed, and not one more', async () => {
  const trace = await run('while (!maze.isDone()) { maze.moveRight(); maze.moveLeft(); }', large);
  expect(trace.ending.limit).toBe('moves');
  expect(trace.moves).toHaveLength(1_000_000);
});

test('the loop that does not end is named, and not one inside it or in what it calls', async () => {
  const trace = await run(
    `function sum() { let s = 0; for (let i = 0; i < 9; i++) s += i; return s; }
     for (let i = 0; i < 3; i++) sum();
     while (sum() > 0) {
       for (let i = 0; i < 5; i++) maze.getRow();
     }`,
    'DN',
    { budget: { work: 100_000 } },
  );
  expect(trace.problem.line).toBe(3);
});

test('runaway recursion names the function that calls itself, and not its helper', async () => {
  const { problem } = await run(
    'function rest() { return 1; }\nfunction dive() {\n  rest();\n  dive();\n}\ndive();',
  );
  expect(problem).toMatchObject({ line: 4, message: expect.stringContaining('dive') });
});
