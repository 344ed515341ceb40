import { InputError } from '../../maze/input-error';
import type { Maze } from '../../maze/maze';
import { readMaze, writeMaze } from '../../maze/maze-text';

const STAND_IN = readMaze('D.N');
/** In characters, so that a huge maze keeps fewer steps and not more memory. */
const UNDO_SIZE = 20_000_000;

/** A maze being edited, as text and as a picture, with undo. */
export class MazeDraft {
  text = $state('');
  /** The last text that was a maze. While there is a `fault`, it is only for show. */
  maze = $state.raw(STAND_IN);
  /** Why the text is not a maze just now. */
  fault = $state<string | null>(null);
  #undo = $state.raw<string[]>([]);
  #redo = $state.raw<string[]>([]);
  #gesture: unknown = null;

  constructor(
    text: string,
    private readonly onchange: (text: string) => void,
  ) {
    this.#show(text);
  }

  /** False if the text has had a fault from the start, so that there is nothing to show. */
  get hasPicture(): boolean {
    return this.maze !== STAND_IN;
  }

  get canUndo(): boolean {
    return this.#undo.length > 0;
  }

  get canRedo(): boolean {
    return this.#redo.length > 0;
  }

  /** Changes in a row with the same `gesture` are undone together. */
  setText(text: string, gesture: unknown = {}): void {
    if (text === this.text) return;
    if (gesture !== this.#gesture) {
      this.#undo = [...this.#undo, this.text].slice(-Math.ceil(UNDO_SIZE / (text.length + 1000)));
    }
    this.#gesture = gesture;
    this.#redo = [];
    this.#change(text);
  }

  setMaze(maze: Maze, gesture?: unknown): void {
    this.setText(writeMaze(maze), gesture);
  }

  undo(): void {
    const text = this.#undo.at(-1);
    if (text === undefined) return;
    [this.#undo, this.#redo] = [this.#undo.slice(0, -1), [...this.#redo, this.text]];
    this.#gesture = null;
    this.#change(text);
  }

  redo(): void {
    const text = this.#redo.at(-1);
    if (text === undefined) return;
    [this.#undo, this.#redo] = [[...this.#undo, this.text], this.#redo.slice(0, -1)];
    this.#gesture = null;
    this.#change(text);
  }

  #change(text: string): void {
    this.#show(text);
    this.onchange(text);
  }

  #show(text: string): void {
    this.text = text;
    try {
      this.maze = readMaze(text);
      this.fault = null;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.fault = error.message;
    }
  }
}
