import { describe, expect, test } from 'vitest';
import { ideasReached, ideasUsed, statementCount } from '../../src/program/ideas';
import { run } from './harness';

const GO = 'maze.moveRight();';
const MAZE = 'D....N';

describe('the ideas that a run used', () => {
  test.each([
    [GO, ''],
    [`for (let i = 0; i < 2; i++) ${GO}`, 'for loop'],
    [`for (const i of [1, 2]) ${GO}`, 'for loop'],
    [`out: for (const i in [1, 2]) { ${GO} continue out; }`, 'for loop'],
    [`for (let i = 0; i < 1; i++) ${GO}`, ''],
    ['for (let i = 0; i < 9; i++) {}', ''],
    ['for (let i = 0; i < 9; i++) { const x = i; }', ''],
    [`return; for (;;) ${GO}`, ''],
    [`while (!maze.isDone()) ${GO}`, 'while loop'],
    [`do ${GO} while (maze.getColumn() < 2)`, 'while loop'],
    [`do { ${GO} } while (false);`, ''],
    [`while (true) { ${GO} break; }`, ''],
    ['while (maze.moveRight());', 'while loop'],
    [`for (const a of [1, 2]) while (maze.getColumn() < a) ${GO}`, 'for loop'],
    [`if (maze.getRow() === 0) ${GO}`, 'if'],
    [`if (maze.getRow() === 1) ${GO}`, ''],
    [`if (maze.getRow() === 1) {} else if (maze.getRow() === 0) ${GO}`, 'if'],
    ["maze.move(maze.getRow() ? 'up' : 'right');", 'if'],
    [`if (true) ${GO}`, ''],
    ['if (maze.getRow() === 0) {}', ''],
    [`switch (maze.getRow()) { case 1: case 0: ${GO} }`, 'switch'],
    [`switch (maze.getRow()) { case 0: break; case 1: ${GO} }`, ''],
    [`function go() { ${GO} } go(); go();`, 'function'],
    ['const go = () => maze.moveRight(); go();', 'function'],
    [`({ go() { ${GO} } }).go();`, 'function'],
    [`function go() { ${GO} }`, ''],
    ['function go() {} go();', ''],
    ['const controller = (maze) => maze.moveRight(); export default controller;', ''],
    ['function go() { maze.moveRight() && go(); } go();', 'function recursion'],
    ['function go() { maze.moveUp() && go(); } go(); go();', 'function'],
    ['const a = () => maze.moveRight() && b(), b = () => a(); a();', 'function recursion'],
    ['async function go() { maze.moveRight() && await go(); } go();', 'function recursion'],
    [`async function go() { await null; ${GO} } go(); go();`, 'function'],
    ['const twice = (f) => { f(); f(); }; twice(() => twice(maze.moveRight));', 'function'],
    [`class A { go() { ${GO} } } new A().go();`, 'function class'],
    [`class A { go = () => maze.moveRight(); } new A().go();`, 'function class'],
    ['class A { constructor(public x) {} } new A(1);', 'function class'],
    ['class A { x = 1 } new A();', 'class'],
    [`class A { go() { ${GO} } } new A();`, ''],
    ['class A { x = 1; constructor() {} }', ''],
    [`class A { static go() { ${GO} } } A.go();`, 'function'],
  ])('%s uses %j', async (code, ideas) => {
    const trace = await run(code, MAZE, { quiet: true });
    expect(trace.problem).toBeNull();
    expect([...ideasUsed(trace.program, trace)].sort()).toEqual(
      ideas.split(' ').filter(Boolean).sort(),
    );
  });

  test('are known when a game or an error ends the run', async () => {
    for (const options of [
      { game: { kind: 'race', rival: 'navigator', pace: 1 } },
      { strict: true },
    ]) {
      const trace = await run(`while (true) ${GO}`, MAZE, options);
      expect(ideasUsed(trace.program, trace)).toContain('while');
    }
  });

  test('include those of helpers, unless the lesson gave them', async () => {
    const helpers = { 'go.ts': 'export function go(maze) { while (maze.moveRight()); }' };
    const code = "import { go } from './go'; export default (maze) => { go(maze); };";
    const { program, ...trace } = await run(code, MAZE, { helpers });
    expect(ideasUsed(program, trace)).toEqual(new Set(['function', 'while', 'loop']));
    expect(ideasUsed(program, trace, ['go.ts']).size).toBe(0);
    expect([statementCount(program), statementCount(program, ['go.ts'])]).toEqual([3, 1]);
  });
});

test('an idea is reached even if it does no work, but not in dead code', async () => {
  const trace = await run(`\nwhile (false) {}\nreturn;\nif (maze.isDone()) ${GO}`, MAZE);
  const place = { file: 'controller.ts', line: 2, column: 1 };
  expect(Object.fromEntries(ideasReached(trace.program, trace))).toEqual({
    while: place,
    loop: place,
  });
});

test.each([
  ['', 0],
  [`${GO} ${GO} ; {} type A = 1; // ${GO}`, 2],
  [`for (let i = 0, j = 1; i < 2; i += 1, j--) { ${GO} }`, 2],
  [`while (maze.look('right') !== 'edge' && !maze.isDone()) ${GO}`, 2],
  [`if (maze.isDone()) ${GO} else if (maze.getRow()) ${GO} else ${GO}`, 5],
  [`function go() { ${GO} } go();`, 3],
  ['const go = () => maze.moveRight(); go();', 3],
  ['class A { x = 1; get() { return 1; } }', 4],
  ["console.log(Math.max(1, 'a b'.split(' ').length));", 1],
  ['let a = 1, b = 2; a++, b++;', 4],
  ['maze.moveUp(), maze.moveUp(), maze.moveUp();', 3],
  ['maze.moveRight() && maze.moveUp() || maze.moveUp();', 3],
  ['const all = [maze.moveUp(), maze.moveUp(), maze.moveUp()];', 3],
  ['maze.moveUp(maze.moveUp(maze.moveUp()));', 3],
  ['for (maze.moveUp(); maze.moveUp(); maze.moveUp());', 3],
  ["const up = maze.moveUp; if (up() + maze['moveUp']() + up.call()) {}", 4],
  ['const o = { push: maze.moveUp }; [o.push(), o.push()];', 3],
  ['[console.log(1), console.log(2)];', 2],
  ['const controller = (maze) => { maze.moveUp(); }; export default controller;', 1],
])('%s has %i statements', async (code, count) => {
  expect(statementCount((await run(code, MAZE)).program)).toBe(count);
});

test.each([
  "eval('maze.moveRight()')",
  "globalThis['ev' + 'al']('1')",
  "new Function('return 1')()",
  "(() => {}).constructor('return 1')",
  "(async function* () {}).constructor('')",
])('%s can be forbidden, even in a try', async (code) => {
  const text = `console.log(maze.move instanceof Function, async () => {});\ntry { ${code}; } catch {}`;
  const { problem, output, moves } = await run(text, MAZE, { forbidsEval: true });
  expect([problem.line, output, moves]).toEqual([2, 'true [AsyncFunction (anonymous)]\n', '']);
  expect(problem.message).toContain('cannot run text as code');
});
