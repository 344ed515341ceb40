import { DIRECTIONS } from '../../maze/maze';
import { ABILITIES, ABILITY_NAMES, ArgumentError, notOffered } from '../abilities';
import type { Ability, AbilityResult } from '../abilities';
import { LIMITS } from '../limits';
import { DEEP_MARK } from '../program';
import type { Recording } from '../trace';
import type { GuestConfig, Service } from './guest/runtime';
import type { FrameSnapshot, Job, Outcome } from './job';
import { QUICK } from './quick-calls';
import { Recorder } from './recorder';

const SERVICES: Service[] = [
  'beat',
  'print',
  'prompt',
  'frames',
  'thrown',
  'refuse',
  'exceed',
  'end',
];
const REQUESTS = [...SERVICES, ...ABILITY_NAMES];

const REPORT_EVERY_MS = 100;
const MAX_STEPS_BETWEEN_BEATS = 4096;
/** The last steps of a runaway are watched one by one, to find the loop that does not end. */
const LAST_WORK_WATCHED = 2000;

/** Answers the requests of one run. The program is trusted with nothing but its own position. */
export class Host {
  readonly recorder: Recorder;
  readonly #job: Job;
  readonly #report: (part: Recording) => void;
  readonly #deadline: number;
  readonly #seen: Uint8Array;
  readonly #breakpoints: Set<number>;
  readonly #snapshots: Pick<Outcome, 'before' | 'frames'> = {};
  #reportedAt = performance.now();
  /** The last step at which the program reached a site for the first time. */
  #newSiteStep = 0;

  constructor(job: Job, report: (part: Recording) => void) {
    this.recorder = new Recorder(job);
    this.#job = job;
    this.#report = report;
    this.#deadline = performance.now() + job.budget.clockMs;
    this.#seen = new Uint8Array(job.siteCount);
    this.#breakpoints = new Set(job.breakpoints);
  }

  get guestConfig(): GuestConfig {
    const { seed, siteCount, inspect } = this.#job;
    return {
      requests: REQUESTS,
      abilities: ABILITY_NAMES,
      seed,
      siteCount,
      breakpoints: [...this.#breakpoints],
      since: inspect?.since ?? null,
      limits: LIMITS,
      deepMark: DEEP_MARK,
      quick: QUICK,
      directions: DIRECTIONS,
    };
  }

  /** The answer null tells the program that its run is over. */
  answer([request, site, steps, ...args]: unknown[]): AbilityResult | null {
    const { recorder } = this;
    const name = REQUESTS[request as number];
    if (name === 'frames') {
      const frames = JSON.parse(args[1] as string) as FrameSnapshot[];
      this.#snapshots[args[0] === 'before' ? 'before' : 'frames'] ??= frames;
      return undefined;
    }
    if (recorder.halt || !name) return null;
    recorder.site = site as number;
    recorder.steps = steps as number;
    const result = name === 'beat' ? this.#beat(args[0] as number) : this.#serve(name, args);
    if (recorder.work > this.#job.budget.work) recorder.exceed('work');
    if (this.#isAtMoment()) recorder.end({ kind: 'stopped' });
    return recorder.halt ? null : result;
  }

  /** Reports progress now and then, and says whether the run must end. */
  poll(): boolean {
    const now = performance.now();
    if (now > this.#deadline) this.recorder.exceed('clock');
    if (now - this.#reportedAt > REPORT_EVERY_MS && !this.recorder.halt) this.#flush();
    return this.recorder.halt !== null;
  }

  finish(): Outcome {
    this.#flush();
    return { halt: this.recorder.halt ?? { kind: 'finished' }, ...this.#snapshots };
  }

  #flush(): void {
    this.#reportedAt = performance.now();
    this.#report(this.recorder.take());
  }

  #isAtMoment(): boolean {
    const moment = this.#job.inspect?.moment;
    if (!moment) return false;
    const { steps, eventCount } = this.recorder;
    return 'step' in moment ? steps >= moment.step : eventCount >= moment.events;
  }

  /** Returns the step at which the program must report again. */
  #beat(depth: number): number {
    const { site, steps, work } = this.recorder;
    if (this.#breakpoints.has(site)) this.recorder.reachBreakpoint();
    if (!this.#seen[site]) {
      // If this statement never returns, its line is already known outside the worker.
      this.#seen[site] = 1;
      this.#newSiteStep = steps;
      this.#flush();
    }
    this.poll();
    // Beats start close together in new code, so that a loop of slow calls meets the clock in time.
    const gap = Math.min((steps - this.#newSiteStep) >> 3, MAX_STEPS_BETWEEN_BEATS);
    const workLeft = this.#job.budget.work - work;
    if (workLeft < LAST_WORK_WATCHED) this.recorder.nearLimit(depth);
    // One step can make several calls out of the sandbox, so the last stretch is approached slowly.
    const untilWatched = Math.max(0, workLeft - LAST_WORK_WATCHED) >> 6;
    const next = steps + 1 + Math.min(gap, untilWatched);
    const { inspect } = this.#job;
    if (!inspect) return next;
    const stops = [inspect.since, 'step' in inspect.moment ? inspect.moment.step : next];
    return Math.min(next, ...stops.filter((stop) => stop > steps));
  }

  #serve(
    name: Exclude<(typeof REQUESTS)[number], 'beat' | 'frames'>,
    args: unknown[],
  ): AbilityResult {
    const { recorder } = this;
    const [first, second] = args;
    recorder.hostCalls++;
    switch (name) {
      case 'print':
        recorder.print(String(first));
        return;
      case 'prompt':
        return recorder.prompt(String(first));
      case 'thrown':
        recorder.end({ kind: 'thrown', thrown: { name: String(first), message: String(second) } });
        return;
      case 'refuse':
        recorder.end({ kind: 'refused', message: String(first) });
        return;
      case 'end':
        recorder.end({ kind: 'finished' });
        return;
      case 'exceed':
        recorder.exceed(first === 'recursion' || first === 'memory' ? first : 'nestedCalls');
        return;
    }
    if (!this.#job.abilities.includes(name)) {
      recorder.end({ kind: 'refused', message: notOffered(name) });
      return;
    }
    try {
      return (ABILITIES[name] as Ability).run(recorder, ...args);
    } catch (error) {
      if (!(error instanceof ArgumentError)) throw error;
      recorder.end({ kind: 'refused', message: `maze.${name}() ${error.message}` });
      return;
    }
  }
}
