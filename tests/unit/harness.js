import { compile } from '../../src/cli/compiler';
import { loadQuickJs } from '../../src/cli/wasm';
import { readMaze } from '../../src/maze/maze-text';
import { ABILITY_NAMES } from '../../src/program/abilities';
import { budgetFor } from '../../src/program/limits';
import { Runner } from '../../src/program/runner';
import { sandboxesOn } from '../../src/languages/parts';
import { serveJobs } from '../../src/program/job';
import { emptyTrace, problemOf } from '../../src/program/trace';

const wasm = loadQuickJs();

/** The real sandbox, in this thread. The command's tests cover ending a worker. */
export const startWorker = (receive) => ({
  send: serveJobs(sandboxesOn({ quickjs: () => wasm }), receive),
  terminate() {},
});
export const runner = new Runner(startWorker);
export const tools = { compile, run: runner.run };

/** Code with no export becomes the controller's body, and keeps its line numbers. */
export function sourceOf(code, helpers = {}) {
  const text = /\bexport\b/.test(code)
    ? code
    : `export default function controller(maze: Maze) {${code}\n}`;
  return { entry: 'controller.ts', files: { 'controller.ts': text, ...helpers } };
}

export function settingOf(mazeText = 'D.N', options = {}) {
  const maze = readMaze(mazeText);
  // No test may depend on how busy the machine is, so the wall clock is set far away.
  const budget = { ...budgetFor(maze), clockMs: 100_000, ...options.budget };
  return { maze, abilities: ABILITY_NAMES, seed: 1, input: [], ...options, budget };
}

/** Compiles and runs, and gives the trace with its `problem`, `warnings` and `sites`. */
export async function run(code, mazeText, { helpers, ...options } = {}) {
  const setting = settingOf(mazeText, options);
  const compiled = await compile(sourceOf(code, helpers), setting);
  if (compiled.kind === 'problem') {
    return { ...emptyTrace({ kind: 'error', problem: compiled.problem }), ...compiled };
  }
  const { warnings, sites } = compiled.program;
  const trace = await runner.run(compiled.program, setting);
  return { ...trace, problem: problemOf(trace.ending), warnings, sites, program: compiled.program };
}
