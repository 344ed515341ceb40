import { Scope } from 'quickjs-emscripten-core';
import { afterEach, expect, test, vi } from 'vitest';
import { loadQuickJs } from '../../src/cli/wasm';
import { quietFirst } from '../../src/grading/grader';
import { sandboxesOn } from '../../src/languages/parts';
import { EngineMemory } from '../../src/languages/typescript/sandbox/memory';
import { ABILITIES } from '../../src/program/abilities';
import { serveJobs } from '../../src/program/job';
import { Runner } from '../../src/program/runner';
import { SOLUTION } from '../made-up-class';
import { run, runner, settingOf, sourceOf, tools } from './harness';

afterEach(() => vi.restoreAllMocks());

test('an ability gets every argument', async () => {
  const mark = vi.spyOn(ABILITIES.mark, 'run');
  await run("maze.mark(0, 1, 'up', 4, true);");
  expect(mark.mock.calls[0].slice(1)).toEqual([0, 1, 'up', 4, true]);
});

// If this fails after an update of QuickJS, it calls out in a new way: see quick-calls.ts.
test("calls out of the sandbox skip the library's scopes", async () => {
  const scope = vi.spyOn(Scope, 'withScopeMaybeAsync');
  const { moves } = await run("for (let i = 0; i < 1000; i++) maze.move('up');");
  expect(moves).toHaveLength(1000);
  expect(scope).not.toHaveBeenCalled();
});

// If this fails after an update of QuickJS, its memory is laid out in a new way: see memory.ts.
test('a snapshot leaves out the unused stack, and nothing that a run changes', async () => {
  const restore = vi.spyOn(EngineMemory.prototype, 'restore');
  const { ending } = await run(
    `console.log(new Date(), /a+/u.exec('aa'), 2n ** 99n, new Map([[{}, 1.5]]), 'é'.normalize());
     JSON.parse('['.repeat(1e4));`,
  );
  expect(ending.limit).toBe('nestedCalls');
  const [[, below], [end]] = restore.mock.lastCall[0];
  const leftOut = new Int32Array(restore.mock.contexts.at(-1).buffer).subarray(below.length, end);
  expect(leftOut.byteLength).toBeGreaterThan(4e6);
  expect(leftOut.byteLength).toBeLessThan(5 * 2 ** 20);
  expect(leftOut.findIndex((word) => word !== 0)).toBe(-1);
});

// If this fails after an update of QuickJS, its `localtime` was not found: see time-zone.ts.
test("the computer's time zone does not reach a program", async () => {
  vi.spyOn(Date.prototype, 'getTimezoneOffset').mockReturnValue(-330);
  expect((await run('console.log(new Date().getTimezoneOffset() === 0);')).output).toBe('true\n');
});

test('a hoarder has one memory for all its runs, and each of them ends alike', async () => {
  const restore = vi.spyOn(EngineMemory.prototype, 'restore');
  const hoard = () => run('for (const all = []; ; ) console.log(all.push(new Uint8Array(1e7)));');
  const first = await hoard();
  expect(first.ending.limit).toBe('memory');
  expect(await hoard()).toEqual(first);
  expect(new Set(restore.mock.contexts).size).toBe(1);
  await run('maze.moveRight();');
  expect(restore.mock.contexts.at(-1).hasGrown).toBe(false);
});

test.each([
  SOLUTION,
  'maze.moveRight();\nmaze.swim();',
  'for (let i = 0; i < 9000; i++) maze.moveUp();',
  'maze.moveRight();\nwhile (true) {}',
  'maze.moveRight();\nnew Uint8Array(1e9);',
])('a quiet first try gives the same trace: %#', async (code) => {
  const setting = settingOf('D.N', { input: ['s', 'q'], budget: { work: 200_000 } });
  const { program } = await tools.compile(sourceOf(code), setting);
  expect(await quietFirst(runner.run)(program, setting)).toEqual(
    await runner.run(program, setting),
  );
});

test("a language's sandbox is loaded once, and only when a file asks for it", async () => {
  const quickjs = vi.fn(loadQuickJs);
  const sandboxFor = sandboxesOn({ quickjs });
  expect(quickjs).not.toHaveBeenCalled();
  expect(await sandboxFor('controller.ts')).toBe(await sandboxFor('other.js'));
  expect(quickjs).toHaveBeenCalledOnce();
});

test('a sandbox that cannot be made ready fails the first run, and not the next', async () => {
  const quickjs = vi.fn(loadQuickJs).mockRejectedValueOnce(new Error('No connection.'));
  const own = new Runner((receive) => ({
    send: serveJobs(sandboxesOn({ quickjs }), receive),
    terminate() {},
  }));
  own.warm('controller.ts');
  const { program } = await tools.compile(sourceOf(''), settingOf());
  await expect(own.run(program, settingOf())).rejects.toThrow('No connection.');
  expect((await own.run(program, settingOf())).ending.kind).toBe('finished');
});
