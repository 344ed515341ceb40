import type { Tools } from '../../course/verdict';
import { sitesAt } from '../../program/breakpoints';
import { compileOptionsOf } from './activity';
import { settingOfRun } from './run-setting';
import type { Session } from './session.svelte';
import type { Shown } from './shown';

/** The run that a prediction is about, with the line of each of its steps. */
export async function predictedRun(
  { source, shelf, workspace: { activity } }: Session,
  { compile, run }: Tools,
): Promise<{ shown: Shown; lineOfStep: number[] }> {
  const compiled = await compile(source, compileOptionsOf(activity));
  if (compiled.kind === 'problem') throw new Error(compiled.problem.message);
  const { program } = compiled;
  const setting = settingOfRun(activity, shelf.maze, 1);
  const trace = await run(program, setting);

  // A trace names the steps that reach a breakpoint, and not their lines. So each run has
  // breakpoints on the lines whose numbers have one binary digit set, and tells that digit.
  const lineOfStep: number[] = [];
  for (let digit = 1; program.sites.some(({ line }) => line >= digit); digit *= 2) {
    const lines = program.sites.filter(({ line }) => line & digit);
    const { breaks } = await run(program, { ...setting, breakpoints: sitesAt(program, lines) });
    for (const step of breaks) lineOfStep[step] = (lineOfStep[step] ?? 0) + digit;
  }
  return { shown: { source, program, setting, trace }, lineOfStep };
}
