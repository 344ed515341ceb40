import { InputError } from '../../maze/input-error';
import type { Maze } from '../../maze/maze';
import { readMaze } from '../../maze/maze-text';
import type { MazeChoice } from './activity';

/** The mazes and calls in the picker, and the one that is picked. */
export class MazeShelf {
  choices: MazeChoice[];
  picked: MazeChoice;
  readonly maze: Maze;
  /** Why the maze that the learner is typing cannot be read. */
  fault = $state<string | null>(null);

  constructor(choices: MazeChoice[]) {
    this.choices = $state.raw(choices);
    this.picked = $state.raw(choices[0]!);
    this.maze = $derived(this.picked.make());
  }

  has(name: string): boolean {
    return this.choices.some((choice) => choice.name === name);
  }

  pick(name: string): void {
    this.picked = this.choices.find((choice) => choice.name === name) ?? this.picked;
    this.fault = null;
  }

  /** Adds a choice in place of any with the same name, and picks it. */
  add(choice: MazeChoice): void {
    this.choices = [...this.choices.filter(({ name }) => name !== choice.name), choice];
    this.pick(choice.name);
  }

  put(name: string, maze: Maze): void {
    this.add({ name, make: () => maze });
  }

  remove(name: string): void {
    this.choices = this.choices.filter((each) => each.name !== name);
    if (this.picked.name === name) this.pick(this.choices[0]!.name);
  }

  /** Returns whether the text was a maze. */
  read(name: string, text: string): boolean {
    try {
      this.put(name, readMaze(text));
      return true;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.fault = `${name}: ${error.message}`;
      return false;
    }
  }
}
