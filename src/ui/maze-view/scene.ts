import { moveOf, tallyOf, type Move } from '../../engine/moves';
import { History } from '../../engine/route';
import { tileAt, type Level, type World } from '../../engine/world';
import { DIRECTIONS, indexOf, type Maze } from '../../maze/maze';
import { EVENT, eventAt, MARK_COLORS, type Recording } from '../../program/trace';
import { statusOf } from './game-status';

/** The world after some number of a recording's events, with the trail and marks that they left. */
export class Scene {
  readonly level: Level;
  /** For each square, a bit for each of DIRECTIONS in which the trail leaves it. */
  readonly trail: Uint8Array;
  /** For each square, its colour's index plus 1, or 0. */
  readonly marks: Uint16Array;
  world: World;
  /** One tick earlier. Before the first tick it is `world` itself. */
  before: World;
  /** What led from `before` to `world`, if no mark has come since. */
  lastMove: Move | null = null;
  tally = tallyOf('');
  readonly #history: History;
  #applied = 0;

  constructor(
    readonly maze: Maze,
    readonly recording: Recording,
  ) {
    this.level = { maze, game: recording.game };
    this.trail = new Uint8Array(maze.tiles.length);
    this.marks = new Uint16Array(maze.tiles.length);
    this.#history = new History(this.level, recording.moves);
    this.before = this.world = this.#history.at(0);
  }

  /** How the game stands, in one line. Empty in a plain maze. */
  get status(): string {
    return this.level.game ? statusOf(this.level.game, this.world) : '';
  }

  tileAt(index: number): string {
    return tileAt(this.maze, this.world, index);
  }

  seek(events: number): this {
    if (events < this.#applied) this.#rewind();
    let { tick } = this.world;
    for (; this.#applied < events; this.#applied++) {
      const { kind, value } = eventAt(this.recording, this.#applied);
      if (kind === EVENT.move) this.#move(tick++);
      if (kind === EVENT.mark) {
        this.marks[Math.floor(value / MARK_COLORS)] = (value % MARK_COLORS) + 1;
        this.lastMove = null;
      }
    }
    if (tick === this.world.tick) return this;
    this.tally = tallyOf(this.recording.moves.slice(this.world.tick, tick), this.tally);
    this.before = this.#history.at(tick - 1);
    this.world = this.#history.at(tick);
    return this;
  }

  #move(tick: number): void {
    const { kind, direction } = (this.lastMove = moveOf(this.recording.moves[tick]!));
    // In a chase the pearls that are gone show where she has been, and a catch would break a trail.
    if (kind !== 'move' || this.level.game?.kind === 'chase') return;
    const from = indexOf(this.maze, this.#history.at(tick).dory);
    this.trail[from]! |= 1 << DIRECTIONS.indexOf(direction);
  }

  #rewind(): void {
    this.trail.fill(0);
    this.marks.fill(0);
    this.before = this.world = this.#history.at(0);
    this.lastMove = null;
    this.tally = tallyOf('');
    this.#applied = 0;
  }
}
