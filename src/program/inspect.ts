import { TOP_OF_FILE, type Program, type Site } from './program';
import type { Runner } from './runner';
import type { Moment, Setting } from './sandbox/job';

export interface Variable {
  name: string;
  value: string;
  /** It is new, or has another value than before the step `since`. */
  changed: boolean;
}

export interface Frame {
  site: Site;
  depth: number;
  variables: Variable[];
}

/** Keeping every scope in reach makes a run several times slower. */
const CLOCK_ALLOWANCE = 5;

/** Runs an inspectable program again up to a moment, and gives its call stack, innermost first. */
export async function inspect(
  runner: Runner,
  program: Program,
  setting: Setting,
  moment: Moment,
  since: number,
): Promise<Frame[]> {
  const budget = { ...setting.budget, clockMs: setting.budget.clockMs * CLOCK_ALLOWANCE };
  const job = { ...setting, budget, breakpoints: [], inspect: { moment, since } };
  const { frames = [], before = [] } = (await runner.execute(program, job)).outcome;
  // The top of the file has nothing to say once the controller is running.
  const shown = frames.filter(
    ({ site }, index) => index === 0 || program.sites[site]?.owner !== TOP_OF_FILE,
  );
  return shown.map(({ site, depth, variables }) => {
    const earlier = new Map(before.find((frame) => frame.depth === depth)?.variables);
    // A variable of an outer scope was in sight before the call too, in the caller's frame.
    const outside = new Map(before[0]?.variables);
    const known = earlier.size > 0 ? earlier : outside;
    return {
      site: program.sites[site] ?? program.sites[0]!,
      depth,
      variables: variables.map(([name, value]) => ({
        name,
        value,
        changed: known.get(name) !== value,
      })),
    };
  });
}

/** The sites that a breakpoint on this line stops at: those of the first line from there with any. */
export function sitesAt(program: Program, file: string, line: number): number[] {
  const later = program.sites
    .map((site, index) => ({ ...site, index }))
    .filter((site) => site.index > 0 && site.file === file && site.line >= line);
  const first = later.reduce((least, site) => Math.min(least, site.line), Infinity);
  return later.filter((site) => site.line === first).map((site) => site.index);
}
