import { actionOf, letterOf, moveOf, tallyOf, type Move } from '../../engine/moves';
import { History } from '../../engine/route';
import { shellsAt, wallAt, type SpotAction } from '../../engine/things';
import { tileAt, type Level, type World } from '../../engine/world';
import { DIRECTIONS, indexOf, type Maze } from '../../maze/maze';
import { EVENT, eventAt, MARK_COLORS, type Recording } from '../../program/trace';
import { statusOf } from './game-status';

export type Deed = SpotAction & { failed: boolean };

/** The world after some number of a recording's events, with the trail and marks that they left. */
export class Scene {
  readonly level: Level;
  /** For each square, a bit for each of DIRECTIONS in which the trail leaves it. */
  readonly trail: Uint8Array;
  /** For each square, its colour's index plus 1, or 0. */
  readonly marks: Uint16Array;
  /** The maze states one, or the run turns. */
  readonly hasHeading: boolean;
  /** The maze has shells, or the run tries to take or put one. */
  readonly hasBag: boolean;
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
    this.#history = new History(this.level, recording.moves, recording.paints);
    this.before = this.world = this.#history.at(0);
    const does = (action: SpotAction): boolean => recording.moves.includes(letterOf(action, true));
    this.hasHeading =
      !!maze.facing ||
      does({ kind: 'turn', side: 'left' }) ||
      does({ kind: 'turn', side: 'right' });
    this.hasBag = !!(maze.shells ?? maze.bag) || does({ kind: 'take' }) || does({ kind: 'put' });
  }

  /** How the game stands, in one line. Empty in a plain maze. */
  get status(): string {
    return this.level.game ? statusOf(this.level.game, this.world) : '';
  }

  /** The last move, if it was an action on the spot. */
  get deed(): Deed | null {
    const { maze, before, world, recording } = this;
    const action = this.lastMove && actionOf(recording.moves[before.tick]!, recording.paints);
    if (!action || typeof action === 'string') return null;
    if (action.kind === 'turn' || action.kind === 'paint') return { ...action, failed: false };
    // The two worlds may have been worked out apart, so only their values can be compared.
    const [was, is] = [before, world].map((each) =>
      action.kind === 'build'
        ? wallAt(maze, each, before.dory, action.side)
        : shellsAt(maze, each, indexOf(maze, before.dory)),
    );
    return { ...action, failed: was === is };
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
