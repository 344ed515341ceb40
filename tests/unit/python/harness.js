import { compile } from '../../../src/cli/compiler';
import { emptyTrace, problemOf } from '../../../src/program/trace';
import { runner, settingOf } from '../harness';

export const sourceOf = (code, helpers = {}) => ({
  entry: 'controller.py',
  files: { 'controller.py': code, ...helpers },
});

/** Compiles and runs, and gives the trace with its `problem`, `warnings` and `program`. */
export async function run(code, mazeText, { helpers, ...options } = {}) {
  const setting = settingOf(mazeText, options);
  const calls = options.call && [options.call.name];
  const compiled = await compile(sourceOf(code, helpers), { ...setting, calls });
  if (compiled.kind === 'problem') {
    return { ...emptyTrace({ kind: 'error', problem: compiled.problem }), ...compiled };
  }
  const { program } = compiled;
  const trace = await runner.run(program, setting);
  return { ...trace, problem: problemOf(trace.ending), warnings: program.warnings, program };
}
