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
  /**
   * The unused middle of the 5 MB stack. Copying it for each run would take longer than most runs
   * do. The library does not say where it is, so it is known as the longest run of zeros.
   */
  #gap: [start: number, end: number] | null = null;

  constructor() {
    super({ initial: INITIAL_BYTES / PAGE_BYTES, maximum: LIMITS.memoryBytes / PAGE_BYTES });
  }

  get hasGrown(): boolean {
    return this.buffer.byteLength > INITIAL_BYTES;
  }

  /**
   * Goes to the limit at once, so that what fits does not depend on how earlier runs grew it. The
   * pages take up room only when they are used.
   */
  override grow(pages: number): number {
    const left = (LIMITS.memoryBytes - this.buffer.byteLength) / PAGE_BYTES;
    this.exhausted = pages > left;
    return super.grow(Math.max(pages, left));
  }

  /** All above the heap must be 0, as it is at the start and after `wipe`. */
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

  restore(snapshot: Snapshot): void {
    const words = new Int32Array(this.buffer);
    for (const [at, part] of snapshot) words.set(part, at);
  }

  /** Clears all but the unused stack. */
  wipe(): void {
    const [start, end] = this.#gap ?? [0, 0];
    new Int32Array(this.buffer).fill(0, 0, start).fill(0, end);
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
