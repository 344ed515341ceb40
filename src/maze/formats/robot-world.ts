import { InputError } from '../input-error';
import { indexOf, TILE, type Direction, type Square } from '../maze';
import { wallIdOf } from '../thin-walls';
import { refuseLargeMaze } from './limits';
import type { Preview } from './place-fish';

const COMPASS = new Map<string, Direction>([
  ['north', 'up'],
  ['south', 'down'],
  ['east', 'right'],
  ['west', 'left'],
]);

/** A sentence names this many things, and counts the rest. */
const MOST_NAMED = 5;

export function readCompass(word: string, where: string): Direction {
  const direction = COMPASS.get(word.toLowerCase());
  if (direction) return direction;
  throw new InputError(`${where}"${word.slice(0, 40)}" is not north, south, east or west.`);
}

export function listOf(names: Iterable<string>): string {
  const all = [...new Set(names)];
  const named = all.slice(0, MOST_NAMED).map((name) => name.slice(0, 40));
  if (all.length > named.length) named.push(`${all.length - named.length} more`);
  return new Intl.ListFormat('en-GB').format(named);
}

/**
 * The world of Karel and Reeborg, whose cells count from (1, 1) at the bottom left.
 * Each `where` goes in front of a message, to say which part of the file is wrong.
 */
export class RobotWorld {
  readonly #outside: string[] = [];

  constructor(
    readonly width: number,
    readonly height: number,
    where: string,
  ) {
    if (width < 1 || height < 1) throw new InputError(`${where}a world is at least 1 by 1.`);
    refuseLargeMaze(width, height, where);
  }

  #squareAt(x: number, y: number): Square | null {
    const isInside = x >= 1 && x <= this.width && y >= 1 && y <= this.height;
    return isInside ? { row: this.height - y, column: x - 1 } : null;
  }

  /** For a start or a goal, which cannot be left out. */
  square(x: number, y: number, where: string): Square {
    const square = this.#squareAt(x, y);
    if (square) return square;
    const size = `${this.width} by ${this.height}`;
    throw new InputError(`${where}(${x}, ${y}) is outside this world of ${size}.`);
  }

  /** For what lies on a cell. A world that was made smaller keeps things outside it: null. */
  index(x: number, y: number): number | null {
    const square = this.#squareAt(x, y);
    if (!square) this.#outside.push(`(${x}, ${y})`);
    return square && indexOf(this, square);
  }

  /** Null for a wall on the edge or beyond it, which blocks no way. */
  wallId(x: number, y: number, side: string, where: string): number | null {
    const [square, direction] = [this.#squareAt(x, y), readCompass(side, where)];
    return square && wallIdOf(this, square, direction);
  }

  get lost(): string[] {
    if (this.#outside.length === 0) return [];
    return [`What lies outside the world is left out, at ${listOf(this.#outside)}.`];
  }

  /** All water, with nobody in it. */
  blank(): Preview {
    const { width, height } = this;
    const tiles = TILE.water.repeat(width * height);
    return { width, height, tiles, dory: null, nemo: null, facing: 'right' };
  }
}
