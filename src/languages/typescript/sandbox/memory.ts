import { LIMITS } from '../../../program/limits';

const PAGE_BYTES = 65_536;
const INITIAL_BYTES = 16 * 1024 * 1024;
/** More than all of QuickJS's static variables, which lie next to its stack and may still be 0. */
const STATIC_WORDS = 65_536;

/** The parts of the memory that were in use at one moment, by the word at which each starts. */
export type Snapshot = [at: number, words: Int32Array][];

/** QuickJS's whole memory: capped, and able to go back to an earlier state. */
export class EngineMemory extends WebAssembly.Memory {
  /** It had to refuse the last request to grow. */
  exhausted = false;
  /** The unused middle of the 5 MB stack, which a snapshot need not hold. */
  #gap: [start: number, end: number] | null = null;

  constructor() {
    super({ initial: INITIAL_BYTES / PAGE_BYTES, maximum: LIMITS.memoryBytes / PAGE_BYTES });
  }

  /** WebAssembly memory never shrinks, so one that has grown is not worth keeping. */
  get isSpent(): boolean {
    return this.exhausted || this.buffer.byteLength > INITIAL_BYTES;
  }

  override grow(pages: number): number {
    this.exhausted = true;
    const before = super.grow(pages);
    this.exhausted = false;
    return before;
  }

  /** All above the heap must be 0, as it is at the start and after `restore` with `wipe`. */
  snapshot(): Snapshot {
    const words = new Int32Array(this.buffer);
    // Two words at a time is quicker. The heap ends with a size, so never with what reads as -0.
    const pairs = new Float64Array(this.buffer);
    let top = pairs.length;
    while (pairs[top - 1] === 0) top--;
    top *= 2;
    const [start, end] = (this.#gap ??= longestGap(words.subarray(0, top)));
    return [
      [0, words.slice(0, start)],
      [end, words.slice(end, top)],
    ];
  }

  restore(snapshot: Snapshot, wipe = false): void {
    const words = new Int32Array(this.buffer);
    for (const [at, part] of snapshot) words.set(part, at);
    const [at, last] = snapshot.at(-1)!;
    if (wipe) words.fill(0, at + last.length);
  }
}

function longestGap(words: Int32Array): [number, number] {
  let [start, end, runStart] = [0, 0, 0];
  for (let index = 0; index < words.length; index++) {
    if (words[index] === 0) continue;
    if (index - runStart > end - start) [start, end] = [runStart, index];
    runStart = index + 1;
  }
  return end - start > 2 * STATIC_WORDS ? [start + STATIC_WORDS, end - STATIC_WORDS] : [0, 0];
}
