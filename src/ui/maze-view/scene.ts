import { nearestSquare } from '../../engine/place';
import { isTaken } from '../../engine/pearls';
import { moveOf, tallyOf } from '../../engine/moves';
import { History } from '../../engine/route';
import type { Level, World } from '../../engine/world';
import { DIRECTIONS, indexOf, neighbour, sameSquare, TILE } from '../../maze/maze';
import type { Direction, Maze, Square } from '../../maze/maze';
import { EVENT, eventAt, MARK_COLORS, type Recording } from '../../program/trace';
import { statusOf } from './game-status';

export interface Stroke {
  from: Square;
  direction: Direction;
  blocked: boolean;
  /** The way that Dory pointed before it. */
  facing: Direction;
}

/** The last tick of a game. Before the first, both worlds are the same one. */
export interface Play {
  level: Level;
  before: World;
  after: World;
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
  tally = tallyOf('');
  /** Null in a plain maze. */
  play: Play | null = null;
  readonly #history: History | null;
  #applied = 0;
  #ticks = 0;

  constructor(
    readonly maze: Maze,
    readonly recording: Recording,
  ) {
    this.trail = new Uint8Array(maze.tiles.length);
    this.marks = new Uint16Array(maze.tiles.length);
    this.dory = maze.dory;
    const { game, moves } = recording;
    this.#history = game ? new History({ maze, game }, moves) : null;
  }

  /** How the game stands, in one line. Empty in a plain maze. */
  get status(): string {
    return this.play ? statusOf(this.play.level.game!, this.play.after) : '';
  }

  /** The maze's own tile, unless its pearl is collected or its hunter is on the move. */
  tileAt(index: number): string {
    const tile = this.maze.tiles[index]!;
    if (tile === TILE.hunter) return this.play?.after.hunt ? TILE.water : tile;
    if (tile !== TILE.pearl && tile !== TILE.powerPearl) return tile;
    const isGone = this.play
      ? isTaken(this.play.after.taken, index)
      : this.trail[index]! > 0 || index === indexOf(this.maze, this.dory);
    return isGone ? TILE.water : tile;
  }

  /** The turtle or the hunters that are on a square, in words. */
  othersOn(square: Square): string[] {
    const { rival, hunt } = this.play?.after ?? {};
    if (rival) return sameSquare(nearestSquare(rival), square) ? ['the turtle'] : [];
    const fleeing = hunt?.mode === 'flee' ? 'fleeing ' : '';
    return (hunt?.hunters ?? [])
      .filter((hunter) => sameSquare(nearestSquare(hunter), square))
      .map(({ id, rest }) => `the ${rest > 0 ? 'resting ' : fleeing}${id}`);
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
    if (this.#history && this.play?.after.tick !== this.#ticks) this.#catchUp(this.#history);
    return this;
  }

  #catchUp(history: History): void {
    const before = history.at(Math.max(0, this.#ticks - 1));
    this.play = { level: history.level, before, after: history.at(this.#ticks) };
    this.dory = this.play.after.dory;
    this.stroke &&= { ...this.stroke, from: before.dory };
  }

  #move(letter: string): void {
    this.#ticks++;
    this.tally = tallyOf(letter, this.tally);
    const { kind, direction } = moveOf(letter);
    if (kind === 'wait') {
      this.stroke = null;
      return;
    }
    const blocked = kind === 'bump';
    this.stroke = { from: this.dory, direction, blocked, facing: this.facing };
    this.facing = direction;
    // In a chase the pearls that are gone show where she has been, and a catch would break a trail.
    if (blocked || this.recording.game?.kind === 'chase') return;
    this.trail[indexOf(this.maze, this.dory)]! |= 1 << DIRECTIONS.indexOf(direction);
    this.dory = neighbour(this.dory, direction);
  }

  #rewind(): void {
    this.trail.fill(0);
    this.marks.fill(0);
    this.dory = this.maze.dory;
    this.stroke = null;
    this.facing = 'right';
    this.play = null;
    this.tally = tallyOf('');
    this.#ticks = this.#applied = 0;
  }
}
