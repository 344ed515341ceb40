import { DIRECTIONS, directionOfLetter, indexOf, neighbour } from '../../maze/maze';
import type { Direction, Maze, Square } from '../../maze/maze';
import { EVENT, eventAt, MARK_COLORS, type Recording } from '../../program/trace';

export interface Stroke {
  from: Square;
  direction: Direction;
  blocked: boolean;
  /** The way that Dory pointed before it. */
  facing: Direction;
}

/** The maze after some number of a recording's events. */
export class Scene {
  /** For each square, a bit for each of DIRECTIONS in which the trail leaves it. */
  readonly trail: Uint8Array;
  /** For each square, its colour's index plus 1, or 0. */
  readonly marks: Uint16Array;
  dory: Square;
  /** The last move, if no mark has come since. */
  stroke: Stroke | null = null;
  facing: Direction = 'right';
  moves = 0;
  #applied = 0;

  constructor(
    readonly maze: Maze,
    readonly recording: Recording,
  ) {
    this.trail = new Uint8Array(maze.tiles.length);
    this.marks = new Uint16Array(maze.tiles.length);
    this.dory = maze.dory;
  }

  seek(events: number): this {
    if (events < this.#applied) this.#rewind();
    for (; this.#applied < events; this.#applied++) {
      const { kind, value } = eventAt(this.recording, this.#applied);
      if (kind === EVENT.move) this.#move(this.recording.moves[value]!);
      if (kind === EVENT.mark) {
        this.marks[Math.floor(value / MARK_COLORS)] = (value % MARK_COLORS) + 1;
        this.stroke = null;
      }
    }
    return this;
  }

  #move(letter: string): void {
    const direction = directionOfLetter(letter);
    const blocked = letter >= 'a';
    this.stroke = { from: this.dory, direction, blocked, facing: this.facing };
    this.facing = direction;
    this.moves++;
    if (blocked) return;
    this.trail[indexOf(this.maze, this.dory)]! |= 1 << DIRECTIONS.indexOf(direction);
    this.dory = neighbour(this.dory, direction);
  }

  #rewind(): void {
    this.trail.fill(0);
    this.marks.fill(0);
    this.dory = this.maze.dory;
    this.stroke = null;
    this.facing = 'right';
    this.moves = this.#applied = 0;
  }
}
