import { InputError } from '../../maze/input-error';
import type { Maze } from '../../maze/maze';
import { readMaze, writeMaze } from '../../maze/maze-text';
import { tryReading } from '../../maze/try-reading';

const STAND_IN = readMaze('D.N');
/** In characters, so that a huge maze keeps fewer steps and not more memory. */
const UNDO_SIZE = 20_000_000;

/** A maze being edited, as text and as a picture, with undo. */
export class MazeDraft {
  /** The last text that was a maze. While there is a `fault`, it is only for show. */
  maze = $state.raw(STAND_IN);
  /** Why the text is not a maze just now. */
  fault = $state<string | null>(null);
  /** Every text that Undo or Redo can reach, oldest first. */
  #texts = $state.raw<string[]>([]);
  #at = $state(0);
  #gesture: unknown = null;

  constructor(
    text: string,
    private readonly onchange: (text: string) => void,
  ) {
    this.#texts = [text];
    this.#read();
  }

  get text(): string {
    return this.#texts[this.#at]!;
  }

  /** False if the text has had a fault from the start, so that there is nothing to show. */
  get hasPicture(): boolean {
    return this.maze !== STAND_IN;
  }

  get canUndo(): boolean {
    return this.#at > 0;
  }

  get canRedo(): boolean {
    return this.#at < this.#texts.length - 1;
  }

  /** Changes in a row with the same `gesture` are undone together. */
  setText(text: string, gesture: unknown = {}): void {
    if (text === this.text) return;
    const earlier = this.#texts.slice(0, gesture === this.#gesture ? this.#at : this.#at + 1);
    this.#texts = [...earlier.slice(-Math.ceil(UNDO_SIZE / (text.length + 1000))), text];
    this.#goTo(this.#texts.length - 1, gesture);
  }

  setMaze(maze: Maze, gesture?: unknown): void {
    this.setText(writeMaze(maze), gesture);
  }

  undo(): void {
    if (this.canUndo) this.#goTo(this.#at - 1);
  }

  redo(): void {
    if (this.canRedo) this.#goTo(this.#at + 1);
  }

  #goTo(at: number, gesture: unknown = null): void {
    [this.#at, this.#gesture] = [at, gesture];
    this.#read();
    this.onchange(this.text);
  }

  #read(): void {
    const read = tryReading(() => readMaze(this.text));
    if (read instanceof InputError) this.fault = read.message;
    else [this.maze, this.fault] = [read, null];
  }
}
