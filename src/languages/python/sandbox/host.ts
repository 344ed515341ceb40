import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { ABILITY_NAMES } from '../../../program/abilities';
import { Unusable } from '../../../program/ability';
import { Clock } from '../../../program/clock';
import type { Job } from '../../../program/job';
import { LIMITS } from '../../../program/limits';
import { Recorder } from '../../../program/recorder';
import type { Recording } from '../../../program/trace';
import { useAbility } from '../../../program/use-ability';
import type { SiteRule } from '../compiled';
import type { Listener } from '../engine/interpreter';
import { snakeCase } from '../names';
import { Calls, type Code } from './calls';

/** A request's number is its index here. The abilities follow, in their order. */
export const SERVICES = ['write', 'read_line', 'sleep', 'calling'] as const;
const NAMES = ABILITY_NAMES.map((name) => ({ name, written: snakeCase(name) }));

const REPORT_EVERY_MS = 100;
const MAX_WORK_BETWEEN_BEATS = 4096;
/** Room for a few helpers around the deepest recursion allowed. */
const MAX_DEPTH = LIMITS.recursion + 50;

/** Thrown through the WebAssembly, where no `except` or `finally` of Python's can see it. */
export class RunOver extends Error {}

function forAbility(value: unknown): unknown {
  if (typeof value === 'string' || typeof value === 'number') return value;
  if (typeof value === 'boolean') return new Unusable(value ? 'True' : 'False');
  return new Unusable(value === null ? 'None' : 'a list, a tuple or another object');
}

/** Counts and records one run. The program is trusted with nothing but its own position. */
export class Host implements Listener {
  readonly recorder: Recorder;
  readonly calls: Calls;
  readonly passed = new Set<number>();
  /** The step that the debugger asked for, once the run is there. */
  stoppedBefore: number | null = null;
  readonly #clock: Clock;
  /** By site: 0 if it has not been reached, 1 if it has, and 2 if it is also a breakpoint. */
  readonly #seen: Uint8Array;
  readonly #random: ReturnType<typeof xoroshiro128plus>;
  #time: number;
  /** What has been printed since the last line ended. */
  #line = '';
  #nextBeat = 0;
  #newSiteWork = 0;
  #reportedAt = performance.now();

  /** `beforeEnd` is called while Python's calls are still open. */
  constructor(
    private readonly job: Job,
    private readonly rules: SiteRule[],
    private readonly codes: Map<number, Code>,
    private readonly report: (part: Recording) => void,
    private readonly beforeEnd: () => void,
  ) {
    this.recorder = new Recorder(job);
    this.calls = new Calls(rules);
    this.#clock = new Clock(job.budget.clockMs);
    this.#seen = new Uint8Array(rules.length);
    this.#random = xoroshiro128plus(job.seed);
    this.#time = Date.UTC(2026, 0, 1) + job.seed * 1000;
    for (const code of codes.values()) code.underWay = 0;
  }

  reach(site: number): void {
    const { recorder, calls } = this;
    const rule = this.rules[site];
    if (!rule) return;
    const isNew = this.#seen[site] === 0;
    if (isNew) this.#meet(site, rule);
    if (rule.part === 'start') calls.startLoop(site);
    if (rule.part === 'round') {
      if (calls.goRound(rule.loop!) === 1) return;
      if (rule.again != null) this.passed.add(rule.again);
    }
    if (!rule.isStep) return;
    const { top } = calls;
    recorder.site = top.site = site;
    top.previous = top.step;
    top.step = ++recorder.steps;
    if (this.#seen[site] === 2) recorder.reachBreakpoint();
    const moment = this.job.inspect?.moment;
    if (
      moment?.kind === 'step' &&
      top.step >= moment.step &&
      top.call <= (moment.within ?? Infinity)
    ) {
      this.stoppedBefore = top.step;
      recorder.end({ kind: 'stopped' });
    }
    // If this statement never returns, its line is already known outside the worker.
    if (isNew && !this.job.quiet) this.flush();
    this.#goOn();
  }

  enter(id: number): void {
    const code = this.codes.get(id);
    if (code?.underWay && code.recursion !== null) this.passed.add(code.recursion);
    this.resume(id);
  }

  resume(id: number): void {
    const code = this.codes.get(id);
    if (!code) return;
    this.calls.enter(code);
    if (this.calls.depth <= MAX_DEPTH) return;
    this.recorder.site = this.calls.repeatedSite() ?? this.recorder.site;
    this.recorder.exceed('recursion');
    this.#goOn();
  }

  leave(id: number): void {
    const code = this.codes.get(id);
    if (!code) return;
    this.calls.leave(code);
    if (this.calls.top.site > 0) this.recorder.site = this.calls.top.site;
  }

  ask(request: number, args: unknown[]): unknown {
    const answer = this.#serve(request, args);
    const moment = this.job.inspect?.moment;
    if (moment?.kind === 'events' && this.recorder.eventCount >= moment.events)
      this.recorder.end({ kind: 'stopped' });
    this.#goOn();
    return answer;
  }

  /** Work that has no statements, such as `10 ** 10 ** 10`, is counted by these. */
  pulse(): void {
    this.recorder.otherWork++;
    this.#goOn();
  }

  /** The clock gains a millisecond each time it is read, so a loop that waits for it ends. */
  now(): number {
    return this.#time++;
  }

  randomByte(): number {
    return this.#random.next() & 0xff;
  }

  /** Python is in the middle of taking memory, so it cannot be asked anything more. */
  outOfMemory(): void {
    this.recorder.exceed('memory');
    throw new RunOver();
  }

  /** Prints a line that was never ended. It was written before any halt, so a halt does not hide it. */
  endLine(): void {
    const { recorder } = this;
    const { halt } = recorder;
    recorder.halt = null;
    if (this.#line) recorder.print(this.#line);
    recorder.halt = halt ?? recorder.halt;
    this.#line = '';
  }

  flush(): void {
    this.#reportedAt = performance.now();
    this.report(this.recorder.take());
  }

  #meet(site: number, { passes }: SiteRule): void {
    this.#seen[site] = this.job.breakpoints?.includes(site) ? 2 : 1;
    for (const probe of passes) this.passed.add(probe);
    this.#nextBeat = this.#newSiteWork = this.recorder.work;
  }

  /** Returns only if the run may go on. */
  #goOn(): void {
    const { recorder } = this;
    const { work } = recorder;
    if (work > this.job.budget.work) recorder.exceed('work');
    else if (work >= this.#nextBeat) this.#beat(work);
    if (!recorder.halt) return;
    this.beforeEnd();
    throw new RunOver();
  }

  #beat(work: number): void {
    const now = performance.now();
    if (this.#clock.isUp(work, now)) this.recorder.exceed('clock');
    else if (now - this.#reportedAt > REPORT_EVERY_MS) this.flush();
    // Beats start close together in new code, so that a loop of slow calls meets the clock in time.
    this.#nextBeat = work + 1 + Math.min((work - this.#newSiteWork) >> 3, MAX_WORK_BETWEEN_BEATS);
  }

  #serve(request: number, args: unknown[]): unknown {
    const { recorder } = this;
    const service = SERVICES[request];
    if (service === 'write') return this.#write(String(args[0]));
    if (service === 'calling') return recorder.startCall();
    recorder.hostCalls++;
    if (service === 'sleep')
      return void (this.#time += Math.ceil(Math.min(Number(args[0]), 1e9) * 1000) || 0);
    if (service === 'read_line') {
      const prompt = this.#line;
      this.#line = '';
      return recorder.prompt(prompt);
    }
    const name = NAMES[request - SERVICES.length];
    return name && useAbility(recorder, this.job.abilities, name, args.map(forAbility));
  }

  /** The console takes whole lines, and `print` writes a line in parts. */
  #write(text: string): void {
    const end = text.lastIndexOf('\n');
    if (end >= 0) {
      this.recorder.hostCalls++;
      this.recorder.print(this.#line + text.slice(0, end));
      this.#line = '';
    }
    this.#line += text.slice(end + 1);
    if (this.#line.length > LIMITS.consoleCharacters) this.endLine();
  }
}
