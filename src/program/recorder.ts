import { letterOf, MAX_PAINTS, type Action } from '../engine/moves';
import { describeNews, newsOf } from '../engine/news';
import { totalOf } from '../engine/score';
import { wallAt } from '../engine/things';
import { isOver, sightAt, start, step, type Level, type Sight, type World } from '../engine/world';
import {
  indexOf,
  isInside,
  neighbour,
  sameSquare,
  type Direction,
  type Square,
} from '../maze/maze';
import { ArgumentError, type Turn } from './ability';
import { HOST_CALL_WORK, LIMITS, type LimitName } from './limits';
import { describeMishap, mishapOf } from './mishap';
import { formatCount } from './problem';
import { EVENT, MARK_COLORS, type EventKind, type Recording } from './trace';
import type { Halt, Setting } from './job';

/** A game may never end by itself: the hunters or the turtle may be walled in. */
const MAX_TICKS_AFTER_END = 2000;

/** More could not be visited one by one anyway. */
const MAX_BREAKS = 100_000;

type RecorderSetting = Pick<Setting, 'maze' | 'game' | 'input' | 'budget' | 'strict'>;

type Fresh = Pick<Recording, 'breaks' | 'moves' | 'output' | 'news'> & { events: number[] };
const nothingNew = (): Fresh => ({ events: [], breaks: [], moves: '', output: '', news: [] });

function hasSucceeded(action: Action, before: World, after: World): boolean {
  // A catch puts Dory back at the start, whether or not her move was blocked.
  if (typeof action === 'string')
    return !sameSquare(after.hunt?.caught?.dory.to ?? after.dory, before.dory);
  return action === null || action.kind === 'turn' || after.changes !== before.changes;
}

/** Plays a program's calls against the level and writes down what happens, outside the sandbox. */
export class Recorder implements Turn {
  readonly level: Level;
  world: World;
  /** The first reason to end the run. Nothing is recorded after it. */
  halt: Halt | null = null;
  site = 0;
  steps = 0;
  hostCalls = 0;
  /** In steps: what a language's engine counts inside a statement. */
  otherWork = 0;
  eventCount = 0;
  endlessLoop: Recording['endlessLoop'];
  returned: Recording['returned'];
  calledAt: Recording['calledAt'];
  openCalls: Recording['openCalls'];
  probes: Recording['probes'];

  readonly #setting: RecorderSetting;
  readonly #colors: string[] = [];
  readonly #paints: string[] = [];
  readonly #looked: Uint8Array;
  readonly #totals = { looks: 0, marks: 0, breaks: 0, lines: 0, characters: 0, typed: 0 };
  #endedAt: number | undefined;
  #fresh = nothingNew();

  constructor(setting: RecorderSetting) {
    this.#setting = setting;
    this.level = { maze: setting.maze, game: setting.game };
    this.world = start(this.level);
    this.#looked = new Uint8Array(setting.maze.tiles.length);
  }

  get work(): number {
    return this.steps + this.otherWork + this.hostCalls * HOST_CALL_WORK;
  }

  end(halt: Halt): void {
    if (halt.kind === 'finished' && !this.halt) this.#playOn();
    this.halt ??= halt;
  }

  exceed(limit: LimitName): void {
    this.end({ kind: 'limit', limit });
  }

  /** Once a game is over there is no move left to make, so trying one ends the program. */
  act(action: Action): boolean {
    const { level, world: before } = this;
    if (isOver(level, before)) this.end({ kind: 'finished' });
    else if (before.tick >= this.#setting.budget.moves) this.exceed('moves');
    if (this.halt) return false;
    if (typeof action === 'object' && action?.kind === 'paint') this.#keepPaint(action.color);
    this.world = step(level, before, { dory: action });
    const isDone = hasSucceeded(action, before, this.world);
    this.#fresh.moves += letterOf(action, isDone, this.#paints);
    this.#record(EVENT.move, before.tick);
    const isBad = this.world.outcome === 'lost' || this.world.lives < before.lives;
    for (const news of newsOf(level, before, this.world)) {
      const outputAt = this.#totals.characters;
      this.#write(isBad ? EVENT.print : EVENT.found, `${describeNews(news)}\n`);
      if (!this.halt) this.#fresh.news.push({ ...news, outputAt });
    }
    const mishap = !isDone && this.#setting.strict && mishapOf(level.maze, before, action);
    if (mishap) this.end({ kind: 'refused', message: describeMishap(mishap) });
    return isDone;
  }

  list(items: object[]): object[] {
    this.hostCalls += items.length;
    return items;
  }

  inspect(square: Square): Sight {
    const { maze } = this.level;
    if (isInside(maze, square) && !this.#looked[indexOf(maze, square)]) {
      this.#looked[indexOf(maze, square)] = 1;
      this.#totals.looks++;
    }
    return sightAt(maze, square, this.world);
  }

  look(way: Direction): Sight {
    const { level, world } = this;
    if (wallAt(level.maze, world, world.dory, way)) return 'wall';
    return this.inspect(neighbour(world.dory, way));
  }

  mark(square: Square, color: string): void {
    if (!isInside(this.level.maze, square)) return;
    if (++this.#totals.marks > LIMITS.marks) return this.exceed('marks');
    const name = color.slice(0, 60);
    let index = this.#colors.indexOf(name);
    if (index < 0 && this.#colors.length < MARK_COLORS) index = this.#colors.push(name) - 1;
    this.#record(EVENT.mark, indexOf(this.level.maze, square) * MARK_COLORS + Math.max(0, index));
  }

  print(text: string): void {
    this.#write(EVENT.print, `${text}\n`);
  }

  prompt(text: string): string | undefined {
    this.#write(EVENT.prompt, text);
    const line = this.#setting.input[this.#totals.typed++];
    if (line === undefined) this.end({ kind: 'needs-input', prompt: text });
    else this.#write(EVENT.typed, `${line}\n`);
    return line;
  }

  /** The program's files have run, and the setting's `call` is about to be made. */
  startCall(): void {
    this.calledAt = this.eventCount;
  }

  reachBreakpoint(): void {
    if (this.#totals.breaks++ < MAX_BREAKS) this.#fresh.breaks.push(this.steps);
  }

  /** What is new since the last call. */
  take(): Recording {
    const fresh = this.#fresh;
    this.#fresh = nothingNew();
    return {
      ...fresh,
      events: new Int32Array(fresh.events),
      colors: [...this.#colors],
      paints: [...this.#paints],
      found: this.world.found,
      game: this.level.game,
      outcome: this.world.outcome,
      points: totalOf(this.world.score),
      endedAt: this.#endedAt,
      looks: this.#totals.looks,
      steps: this.steps,
      work: this.work,
      site: this.site,
      endlessLoop: this.endlessLoop,
      returned: this.returned,
      calledAt: this.calledAt,
      openCalls: this.openCalls,
      probes: this.probes,
    };
  }

  /** Ending early is no way to stay safe: the others swim on until the game is over. */
  #playOn(): void {
    if (!this.level.game || isOver(this.level, this.world)) return;
    this.#endedAt = this.world.tick;
    const last = Math.min(this.#endedAt + MAX_TICKS_AFTER_END, this.#setting.budget.moves);
    while (this.world.tick < last && !isOver(this.level, this.world) && !this.halt) this.act(null);
  }

  #keepPaint(color: string): void {
    if (this.#paints.includes(color)) return;
    if (this.#paints.length === MAX_PAINTS)
      throw new ArgumentError(`can use at most ${formatCount(MAX_PAINTS)} colours in one run.`);
    this.#paints.push(color);
  }

  #write(kind: EventKind, text: string): void {
    if (this.halt) return;
    const totals = this.#totals;
    totals.lines += text.split('\n').length - 1;
    totals.characters += text.length;
    if (totals.lines > LIMITS.consoleLines || totals.characters > LIMITS.consoleCharacters) {
      return this.exceed('console');
    }
    this.#fresh.output += text;
    this.#record(kind, totals.characters);
  }

  #record(kind: EventKind, value: number): void {
    this.#fresh.events.push(kind, this.site, this.steps, value);
    this.eventCount++;
  }
}
