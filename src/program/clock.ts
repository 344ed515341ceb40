/** Forty times what a plain step takes on the reference machine. A step that fills a Set takes a fifth of it. */
const SOUND_MS_PER_STEP = 0.01;
/** Of the loop in `measureSlowdown`, on the machine in docs/speed.md with nothing else to do. */
const REFERENCE_ROUNDS_PER_MS = 1_000_000;
const ROUNDS = 100_000;
/** Long enough to span the pauses of a busy machine. */
const MEASURE_MS = 200;
const MAX_SLOWDOWN = 50;

/** How many times slower than the reference machine this one is just now. */
function measureSlowdown(): number {
  const start = performance.now();
  let [rounds, bits] = [0, 1];
  while (performance.now() - start < MEASURE_MS && bits !== 0) {
    for (let round = 0; round < ROUNDS; round++) bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d);
    rounds += ROUNDS;
  }
  return ((performance.now() - start) * REFERENCE_ROUNDS_PER_MS) / Math.max(1, rounds);
}

/**
 * Catches a run that spends its time in built-in calls, which steps do not count. A run whose steps
 * advance at a sound rate for this machine never meets it, however long the run takes.
 */
export class Clock {
  #slowdown = 1;
  /** The last time at which the run had kept up, and its work then. */
  #kept = { at: performance.now(), work: 0 };
  #isUp = false;

  /** `slackMs` is how far a run may fall behind on the reference machine. */
  constructor(private readonly slackMs: number) {}

  isUp(work: number, now: number): boolean {
    const earned = (work - this.#kept.work) * SOUND_MS_PER_STEP;
    const behind = (): number => (now - this.#kept.at) / this.#slowdown - earned;
    if (behind() <= 0) this.#kept = { at: now, work };
    else if (behind() > this.slackMs && !this.#isUp) {
      this.#slowdown = Math.min(Math.max(this.#slowdown, measureSlowdown()), MAX_SLOWDOWN);
      this.#isUp = behind() > this.slackMs;
      this.#kept.at += performance.now() - now;
    }
    return this.#isUp;
  }
}
