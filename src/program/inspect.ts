import { TOP_OF_FILE, type Program, type Site } from './program';
import type { Runner } from './runner';
import type { CallSnapshot, Question, Setting, Snapshot } from './job';

export interface Variable {
  name: string;
  value: string;
  /** The call declares it, and not the code around its function. */
  isOwn: boolean;
  /** It is new, or has another value than before the step `since`. */
  changed: boolean;
}

export interface Frame extends Omit<CallSnapshot, 'site'> {
  site: Site;
  /** How many frames are below this one. */
  depth: number;
}

export interface Inspection {
  /** The whole call stack, innermost first. */
  frames: Frame[];
  /** Those in sight of the frame that was asked for, its own first. */
  variables: Variable[];
}

/** The program could not be run again as far as the moment. */
export class InspectionFailed extends Error {}

/** Keeping every scope in reach makes a run several times slower. */
const CLOCK_ALLOWANCE = 5;

/** Answers questions about one run, by running an inspectable build of its program again. */
export class Inspector {
  constructor(
    private readonly runner: Runner,
    private readonly program: Program,
    private readonly setting: Setting,
  ) {}

  /** Rejects with InspectionFailed. Changes are measured from just before the step `since`. */
  async inspect(question: Question, since: number): Promise<Inspection> {
    const now = await this.#snapshot(question);
    const { depth } = now.shown;
    const before =
      since > 0 ? await this.#snapshot({ moment: { kind: 'step', step: since }, depth }) : null;
    const { sites, runsFromTop } = this.program;
    const showsTop = runsFromTop && !this.setting.call;
    const frames = now.calls
      .map((call, level) => ({ ...call, site: sites[call.site] ?? sites[0]!, depth: level }))
      .reverse()
      // The top of the file has nothing to say once the controller is running.
      .filter(({ site }, index) => index === 0 || showsTop || site.owner !== TOP_OF_FILE);
    return { frames, variables: this.#variables(now, before) };
  }

  /**
   * The next step of this frame's own call, or after that call with `out`. Null if the run ends first.
   * `from` is the step that the view is at or in.
   */
  async stepAfter(from: number, { call }: Frame, way: 'over' | 'out'): Promise<number | null> {
    const within = way === 'over' ? call : call - 1;
    const moment = { kind: 'step', step: from + 1, within } as const;
    return (await this.#snapshot({ moment })).stoppedBefore;
  }

  #variables(now: Snapshot, before: Snapshot | null): Variable[] {
    const declaredIn = ({ shown }: Snapshot): NonNullable<Site['variables']> =>
      this.program.sites[shown.site]?.variables ?? [];
    const earlier = new Map(
      before ? declaredIn(before).map(({ key }, at) => [key, before.shown.values[at]]) : [],
    );
    const { depth, values } = now.shown;
    const isSameCall = before?.calls[depth]?.call === now.calls[depth]!.call;
    return declaredIn(now).flatMap(({ name, key, isOwn }, at) => {
      const value = values[at];
      const differs = earlier.get(key) !== value;
      // What was out of sight before the call, such as another file's constant, is not news.
      const changed = isOwn ? differs || !isSameCall : differs && earlier.has(key);
      return typeof value === 'string' ? { name, value, isOwn, changed } : [];
    });
  }

  async #snapshot(inspect: Question): Promise<Snapshot> {
    const { budget } = this.setting;
    const { outcome } = await this.runner.execute(this.program, {
      ...this.setting,
      budget: { ...budget, clockMs: budget.clockMs * CLOCK_ALLOWANCE },
      breakpoints: [],
      inspect,
    });
    const { halt, snapshot } = outcome;
    // Where the clock ends a run is a matter of chance, so the snapshot would be of another moment.
    const isSlow = halt.kind === 'limit' && halt.limit === 'clock';
    if (snapshot && !isSlow) return snapshot;
    throw new InspectionFailed(
      isSlow
        ? 'The variables could not be found: running the program up to here took too long.'
        : 'The variables could not be found at this point. Try a statement earlier.',
    );
  }
}

/** The statement before the one that `frames[0]` is at, or with `out` the one that made its call. */
export function stepBefore([frame, caller]: Frame[], way: 'over' | 'out'): number | null {
  return (way === 'over' && frame?.previous) || caller?.step || null;
}
