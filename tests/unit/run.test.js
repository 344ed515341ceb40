import { describe, expect, test } from 'vitest';
import { eventAt } from '../../src/program/trace';
import { run } from './harness';

describe('the maze', () => {
  test('a shark blocks Dory and the run goes on', async () => {
    const trace = await run('maze.moveRight(); maze.moveDown();', 'DS\n.N');
    expect(trace.moves).toBe('rD');
    expect(trace.ending.kind).toBe('finished');
  });

  test('walls, jellyfish and the edge block too, and a move says so', async () => {
    const trace = await run(
      "for (const way of ['left', 'up', 'down', 'right']) console.log(maze.move(way));",
      '#.\nD*\nJN',
    );
    expect(trace.moves).toBe('ludR');
    expect(trace.output).toBe('false\nfalse\nfalse\ntrue\n');
  });

  test('finding Nemo is printed once, and stays true when Dory swims on', async () => {
    const trace = await run(
      'maze.moveRight(); maze.moveLeft(); console.log(maze.isDone()); maze.moveRight();',
      'DN',
    );
    expect(trace).toMatchObject({ output: 'Dory found Nemo!\ntrue\n', found: true });
  });

  test('sensors count from 0 at the top left', async () => {
    const trace = await run(
      `console.log(maze.getWidth(), maze.getHeight(), maze.getRow(), maze.getColumn());
       console.log(maze.look('left'), maze.look('up'), maze.look('right'), maze.look('down'));
       console.log(maze.squareAt(0, 0), maze.squareAt(0, 2), maze.squareAt(-1, 0), maze.look('up'));
       console.log(maze.getNemoRow(), maze.getNemoColumn());`,
      '*#J\nSDN',
    );
    expect(trace.output).toBe('3 2 1 1\nshark wall nemo edge\npearl jellyfish edge wall\n1 2\n');
    expect(trace.looks).toBe(5);
  });

  test('a bad argument is named, on its line', async () => {
    const { problem } = await run("\nmaze.move('north');");
    expect(problem.line).toBe(2);
    expect(problem.message).toContain("'north'");
  });

  test('an ability that is not on offer cannot be reached', async () => {
    const trace = await run("maze['lo' + 'ok']('right');", 'DN', { abilities: ['moveRight'] });
    expect(trace.problem.message).toContain('does not offer');
  });
});

describe('the console', () => {
  const loop = "while (true) { try { console.log('got', prompt('Say: ')); } catch {} }";

  test('typed lines are shown, and no catch swallows the wait for the next', async () => {
    const trace = await run(loop, 'DN', { input: ['a', ''] });
    expect(trace.output).toBe('Say: a\ngot a\nSay: \ngot \nSay: ');
    expect(trace.ending).toEqual({ kind: 'needs-input', prompt: 'Say: ' });
  });

  test('values show as they were when logged', async () => {
    const trace = await run(`
      class Node { next: unknown = this; }
      const list = [1, 'a'];
      console.log(list, new Set([[1]]), new Map([['k', { a: null }]]), new Node());
      list.push(2);`);
    expect(trace.output).toBe(
      "[ 1, 'a' ] Set(1) { [ 1 ] } Map(1) { 'k' => { a: null } } <ref *1> Node { next: [Circular *1] }\n",
    );
  });

  test('chance and the clock come from the seed', async () => {
    const code = 'console.log(Math.random(), Date.now(), new Date().getHours(), Date());';
    const outputOf = async (seed) => (await run(code, 'DN', { seed })).output;
    expect(await outputOf(1)).toBe(await outputOf(1));
    expect(await outputOf(1)).not.toBe(await outputOf(2));
  });
});

describe('lines', () => {
  test('each move knows its line, after a call and within one statement', async () => {
    const trace = await run(
      `function go() {
         return maze.moveRight();
       }
       go() && maze.moveLeft() &&
         maze.moveUp();`,
    );
    const lines = [0, 1, 2].map((index) => trace.sites[eventAt(trace, index).site].line);
    expect(lines).toEqual([2, 4, 5]);
  });

  test('a type error does not stop a run', async () => {
    expect((await run("const n: number = 'x'; maze.moveRight();")).moves).toBe('R');
  });

  test('a syntax error does, on its line', async () => {
    const trace = await run('maze.moveRight();\nconst = 3;');
    expect(trace).toMatchObject({ moves: '', problem: { file: 'controller.ts', line: 2 } });
  });

  test('an exception points into the helper that threw, and keeps the moves so far', async () => {
    const trace = await run(
      "import { go } from './go';\nexport default (maze) => { maze.moveRight(); go(); }",
      'D.N',
      { helpers: { 'go.ts': 'export function go() {\n  const a: any = null;\n  a.b;\n}' } },
    );
    expect(trace).toMatchObject({ moves: 'R', problem: { file: 'go.ts', line: 3, column: 3 } });
  });

  test('a broken file that nothing imports does no harm', async () => {
    expect((await run('maze.moveRight()', 'DN', { helpers: { 'x.ts': '{' } })).found).toBe(true);
  });

  test.each([
    'export default async (maze) => { while (!(await maze.isDone())) await maze.moveRight(); }',
    'export default function (maze) { await maze.moveRight(); if (await maze.moveRight()) {} }',
  ])('await on a move simply works: %s', async (code) => {
    expect(await run(code)).toMatchObject({ moves: 'RR', ending: { kind: 'finished' } });
  });

  test('waiting for an async function outside one is refused, not run out of order', async () => {
    const trace = await run('const go = async () => maze.moveRight();\nawait go();');
    expect(trace).toMatchObject({
      moves: '',
      problem: { line: 2, message: expect.stringContaining('async') },
    });
  });

  test('an exception after an await is reported', async () => {
    const trace = await run("export default async () => {\nawait 1;\nthrow new Error('oops'); }");
    expect(trace.problem).toMatchObject({ line: 3, message: expect.stringContaining('oops') });
  });
});

describe('the walls of the sandbox', () => {
  test.each([
    'fs',
    'node:fs',
    'https://example.test/a.js',
    '../a',
    '/etc/passwd',
    './package.json',
  ])('%s cannot be imported', async (path) => {
    const { problem } = await run(`\nimport a from '${path}';\nexport default () => a();`);
    expect(problem).toMatchObject({ line: 2, column: 15 });
    expect(problem.message).toContain('only its own files');
  });

  test('there is no storage, network or process', async () => {
    const names = ['fetch', 'XMLHttpRequest', 'WebSocket', 'indexedDB', 'localStorage', 'process'];
    const trace = await run(`
      const world = maze.moveRight.constructor('return globalThis')();
      console.log(${JSON.stringify([...names, 'postMessage', 'self'])}.filter((n) => n in world));`);
    expect(trace.output).toBe('[]\n');
  });

  test('printing the success line or changing the maze finds nobody', async () => {
    const trace = await run(`
      console.log('Dory found Nemo!');
      Object.assign(maze, { isDone: () => true, found: true, moveRight: () => true });
      maze.moveRight();`);
    expect(trace).toMatchObject({ found: false, moves: '' });
  });

  test('one run leaves nothing for the next', async () => {
    await run('globalThis.left = 1; Array.prototype.left = 1;');
    expect((await run('console.log(globalThis.left, [].left)')).output).toBe(
      'undefined undefined\n',
    );
  });

  test('a program over 200 kB is refused', async () => {
    expect((await run(`// ${'x'.repeat(200_000)}`)).problem.message).toContain('200 kB');
  });

  test('absurd nesting gets a message', async () => {
    const { problem } = await run(`${'['.repeat(50_000)}${']'.repeat(50_000)}`);
    expect(problem.message).toContain('nested too deeply');
  });
});
