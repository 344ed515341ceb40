import { createInterface, type Interface } from 'node:readline';

/** Standard input, a line at a time. It is not opened until a line is wanted. */
export class TypedLines {
  /** The terminal shows what is typed, so it need not be printed again. */
  readonly echoes = process.stdin.isTTY === true && process.stdout.isTTY === true;
  readonly #waiting: string[] = [];
  #reader: Interface | null = null;
  #ended = false;
  #wake = (): void => {};

  /** Waits for a line, and gives up to `most` of those that have come. Empty at the end of input. */
  async next(most = Infinity): Promise<string[]> {
    this.#reader ??= this.#open();
    while (this.#waiting.length === 0 && !this.#ended) {
      await new Promise<void>((resolve) => (this.#wake = resolve));
    }
    return this.#waiting.splice(0, this.echoes ? 1 : most);
  }

  close(): void {
    if (!this.#reader) return;
    this.#reader.close();
    process.stdin.destroy();
  }

  #open(): Interface {
    return createInterface({ input: process.stdin, terminal: false, crlfDelay: Infinity })
      .on('line', (line) => {
        this.#waiting.push(line.replace(/^\uFEFF/, ''));
        this.#wake();
      })
      .on('close', () => {
        this.#ended = true;
        this.#wake();
      });
  }
}
