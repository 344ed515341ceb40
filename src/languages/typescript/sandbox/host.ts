import { ABILITY_NAMES } from '../../../program/abilities';
import type { AbilityResult } from '../../../program/ability';
import { LIMITS } from '../../../program/limits';
import type { Recording, Returned } from '../../../program/trace';
import { missingFunction, returnedOf } from '../../../program/call';
import { Clock } from '../../../program/clock';
import { explainThrown } from '../advice/thrown';
import { DEEP_MARK } from '../hooks';
import type { GuestConfig, Service } from './guest/runtime';
import { showValue } from './guest/show-value';
import type { Job, Json, Outcome, Snapshot } from '../../../program/job';
import { Recorder } from '../../../program/recorder';
import { useAbility } from '../../../program/use-ability';

const SERVICES: Service[] = [
  'beat',
  'print',
  'prompt',
  'halted',
  'thrown',
  'refuse',
  'exceed',
  'calling',
  'missing',
  'returned',
  'end',
];
const REQUESTS = [...SERVICES, ...ABILITY_NAMES];

const REPORT_EVERY_MS = 100;
const MAX_STEPS_BETWEEN_BEATS = 4096;

function numbersIn(list: unknown): number[] {
  return (String(list).match(/\d+/g) ?? []).map(Number);
}

function readResult([json, shown, isTooLarge]: unknown[]): Returned {
  const value = typeof json === 'string' ? (JSON.parse(json) as Json) : undefined;
  const text = typeof shown === 'string' ? shown : showValue(value, false);
  return returnedOf(value, text, isTooLarge === true);
}

/** Answers the requests of one run. The program is trusted with nothing but its own position. */
export class Host {
  readonly recorder: Recorder;
  readonly #job: Job;
  readonly #report: (part: Recording) => void;
  readonly #clock: Clock;
  readonly #seen: Uint8Array;
  readonly #breakpoints: Set<number>;
  #snapshot: Snapshot | undefined;
  /** Once the program is told that its run is over, it has until then to say where it stood. */
  #lastWordBy: number | undefined;
  #reportedAt = performance.now();
  /** The last step at which the program reached a site for the first time. */
  #newSiteStep = 0;

  constructor(job: Job, report: (part: Recording) => void) {
    this.recorder = new Recorder(job);
    this.#job = job;
    this.#report = report;
    this.#clock = new Clock(job.budget.clockMs);
    this.#seen = new Uint8Array(job.siteCount);
    this.#breakpoints = new Set(job.breakpoints);
  }

  get guestConfig(): GuestConfig {
    const { seed, siteCount, probeCount, call, forbidsEval, inspect, quiet, budget } = this.#job;
    return {
      requests: REQUESTS,
      abilities: ABILITY_NAMES,
      seed,
      siteCount,
      probeCount,
      call,
      forbidsEval,
      breakpoints: [...this.#breakpoints],
      inspect,
      limits: LIMITS,
      deepMark: DEEP_MARK,
      quietUntil: quiet ? budget.work : undefined,
    };
  }

  /** The answer null tells the program that its run is over. */
  answer([request, site, steps, ...args]: unknown[]): AbilityResult | null {
    const { recorder } = this;
    const name = REQUESTS[request as number];
    if (name === 'halted') return this.#hearLastWord(args);
    if (recorder.halt || !name) return this.#over();
    recorder.site = site as number;
    recorder.steps = steps as number;
    const result = name === 'beat' ? this.#beat() : this.#serve(name, args);
    if (recorder.work > this.#job.budget.work) recorder.exceed('work');
    const moment = this.#job.inspect?.moment;
    if (moment?.kind === 'events' && recorder.eventCount >= moment.events)
      recorder.end({ kind: 'stopped' });
    return recorder.halt ? this.#over() : result;
  }

  /** Reports progress now and then, and says whether the run must end. */
  poll(): boolean {
    const now = performance.now();
    if (this.recorder.halt) return now >= (this.#lastWordBy ?? 0);
    if (this.#clock.isUp(this.recorder.work, now)) this.recorder.exceed('clock');
    if (now - this.#reportedAt > REPORT_EVERY_MS && !this.recorder.halt) this.#flush();
    return this.recorder.halt !== null;
  }

  finish(): Outcome {
    this.#flush();
    return { halt: this.recorder.halt ?? { kind: 'finished' }, snapshot: this.#snapshot };
  }

  #flush(): void {
    this.#reportedAt = performance.now();
    this.#report(this.recorder.take());
  }

  #over(): null {
    const isFirst = this.#lastWordBy === undefined;
    this.#lastWordBy = isFirst ? performance.now() + this.#job.budget.clockMs : 0;
    return null;
  }

  #hearLastWord([probes, site, isNested, snapshot, openCalls]: unknown[]): null {
    this.recorder.probes = numbersIn(probes);
    if (this.recorder.halt?.kind === 'limit') this.recorder.openCalls = numbersIn(openCalls);
    this.recorder.end({ kind: 'stopped' });
    if (typeof site === 'number') this.recorder.endlessLoop = { site, isNested: isNested === true };
    if (typeof snapshot === 'string') this.#snapshot = JSON.parse(snapshot) as Snapshot;
    this.#lastWordBy = 0;
    return null;
  }

  /** Returns the step at which the program must report again. */
  #beat(): number {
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
    // One step can make several calls out of the sandbox, so the limit is approached slowly.
    return steps + 1 + Math.min(gap, Math.max(0, this.#job.budget.work - work) >> 6);
  }

  #serve(
    name: Exclude<(typeof REQUESTS)[number], 'beat' | 'halted'>,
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
        recorder.end(explainThrown(String(first), String(second)));
        return;
      case 'refuse':
        recorder.end({ kind: 'refused', message: String(first) });
        return;
      case 'calling':
        recorder.startCall();
        return;
      case 'missing':
        recorder.end(missingFunction(this.#job.call!));
        return;
      case 'returned':
        recorder.returned = readResult(args);
        return;
      case 'end':
        recorder.probes = numbersIn(first);
        recorder.end({ kind: 'finished' });
        return;
      case 'exceed':
        recorder.exceed(first === 'recursion' || first === 'memory' ? first : 'nestedCalls');
        return;
    }
    return useAbility(recorder, this.#job.abilities, { name, written: name }, args);
  }
}
