import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import { indexOf, type Maze, type Square, type Tile } from '../maze';

export interface Size {
  width: number;
  height: number;
}

/** A maze in the making, with its own seeded source of chance. */
export class Sketch {
  readonly width: number;
  readonly height: number;
  #tiles: Tile[] = [];
  readonly #random: ReturnType<typeof mersenne>;

  constructor({ width, height }: Size, seed: number) {
    this.width = width;
    this.height = height;
    this.#random = mersenne(seed);
  }

  /** A whole number from `least` to `most`, both included. */
  between(least: number, most: number): number {
    return uniformInt(this.#random, least, most);
  }

  pick<T>(choices: readonly T[]): T {
    return choices[this.between(0, choices.length - 1)]!;
  }

  /** Removes one of the choices, in constant time. */
  draw<T>(choices: T[]): T {
    const index = this.between(0, choices.length - 1);
    const drawn = choices[index]!;
    choices[index] = choices.at(-1)!;
    choices.pop();
    return drawn;
  }

  fill(tile: Tile): void {
    this.#tiles = new Array<Tile>(this.width * this.height).fill(tile);
  }

  get(square: Square): Tile {
    return this.#tiles[indexOf(this, square)]!;
  }

  set(square: Square, tile: Tile): void {
    this.#tiles[indexOf(this, square)] = tile;
  }

  finish(dory: Square, nemo: Square | null): Maze {
    return { width: this.width, height: this.height, tiles: this.#tiles.join(''), dory, nemo };
  }
}

export interface Generator {
  /** In a few words, for a list to choose from. */
  about: string;
  /** The first variant that is not an edge case, where that is not variant 0. */
  typical?: number;
  /** The least number of rows that this kind needs. */
  minHeight: number;
  /** And of columns, where that is more than 2. */
  minWidth?: number;
  /** Sizes for a lesson that names none, awkward shapes included. */
  sizes: string[];
  /** `variant` counts the mazes of one size, so that the first few can be the awkward ones. */
  make(sketch: Sketch, variant: number): Maze;
}
