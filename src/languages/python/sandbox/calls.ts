import type { CallSnapshot } from '../../../program/job';
import type { Recording } from '../../../program/trace';
import type { SiteRule } from '../compiled';

/** A function or file of the program. */
export interface Code {
  /** The probe that it passes by calling itself. */
  recursion: number | null;
  underWay: number;
}

interface OpenCall extends CallSnapshot {
  code: Code | null;
  /** Of the loops that it has started, by their sites. */
  rounds?: Map<number, number>;
}

const newCall = (call: number, code: Code | null, site: number): OpenCall => ({
  call,
  site,
  step: 0,
  previous: 0,
  code,
});

/** The calls and loops that are under way. Depth 0 is the top of the main file. */
export class Calls {
  depth = 0;
  /** Those above `depth` have ended. They are kept for an exception, which is told once it is out. */
  readonly all = [newCall(0, null, 0)];
  top = this.all[0]!;
  #made = 0;
  /** By loop: the most rounds after which it has been started anew. */
  readonly #mostRounds = new Map<number, number>();
  readonly #lastRounds = new Map<number, number>();

  constructor(private readonly rules: SiteRule[]) {}

  enter(code: Code): void {
    code.underWay++;
    this.top = this.all[++this.depth] = newCall(++this.#made, code, this.top.site);
  }

  leave(code: Code): void {
    if (this.top.code !== code) return;
    code.underWay--;
    this.top = this.all[--this.depth]!;
  }

  startLoop(loop: number): void {
    const most = Math.max(this.#mostRounds.get(loop) ?? 0, this.#lastRounds.get(loop) ?? 0);
    this.#mostRounds.set(loop, most);
    (this.top.rounds ??= new Map()).set(loop, 0);
  }

  /** Gives the number of the round, from 1. A generator is a new call after each `yield`. */
  goRound(loop: number): number {
    const rounds = (this.top.rounds ??= new Map());
    const round = (rounds.get(loop) ?? this.#lastRounds.get(loop) ?? 0) + 1;
    rounds.set(loop, round);
    this.#lastRounds.set(loop, round);
    return round;
  }

  /** The innermost loop that has gone round far more often than it ever did when it ended. */
  endlessLoop(): Recording['endlessLoop'] {
    const open: [loop: number, rounds: number][] = [];
    for (const { site, rounds } of this.all.slice(0, this.depth + 1).reverse()) {
      for (let { loop } = this.rules[site]!; loop !== null; loop = this.rules[loop]!.loop)
        open.push([loop, rounds?.get(loop) ?? 0]);
    }
    const at = open.findIndex(
      ([loop, rounds]) => rounds > 2 * (this.#mostRounds.get(loop) ?? 0) + 2,
    );
    return at < 0 ? undefined : { site: open[at]![0], isNested: at < open.length - 1 };
  }

  /** The call that keeps coming back, and not a helper that happened to be on top. */
  repeatedSite(depth = this.depth): number | undefined {
    const recent = this.all.slice(Math.max(0, depth - 100), depth).map(({ site }) => site);
    return recent.findLast((site, index) => recent.indexOf(site) < index);
  }
}
