import { prefersReducedMotion } from 'svelte/motion';
import { NO_RACES } from '../../browser/score-store';
import { glimpse } from '../../engine/glimpse';
import { rivalTime } from '../../engine/race';
import type { Race, World } from '../../engine/world';
import { growPrim } from '../../maze/generate';
import type { Growth } from '../../maze/generators/prim';
import { describeSquare, DIRECTIONS, sameSquare } from '../../maze/maze';
import type { Square } from '../../maze/maze';
import { shortestPath } from '../../maze/shortest-path';
import { canSwim } from '../../maze/thin-walls';
import { plural } from '../../program/problem';
import type { SavedController } from '../games/controllers';
import { scores } from '../games/scores';
import { LiveGame } from '../games/live-game.svelte';
import { DORY_SPEED, formatSeconds, recallSetup, recordKey, rememberSetup } from './race-setup';
import { SIZES, SPEEDS, type RaceSetup } from './race-setup';

const GROWING_SECONDS = 3;
const COUNT_FROM = 3;
const SECONDS_A_COUNT = 0.7;

export class LiveRace extends LiveGame {
  setup = $state.raw(recallSetup());
  growth: Growth = $state.raw()!;
  race: Race = $state.raw()!;
  /** Every square that Dory has swum through, in order. */
  trail = $state.raw<Square[]>([]);
  records = $state.raw({ hand: NO_RACES, code: NO_RACES });
  isBestTime = $state(false);
  protected readonly speed = DORY_SPEED;
  #wasSwimming = false;

  constructor() {
    super();
    this.choose({ seed: this.setup.seed });
  }

  /** How many of the maze's squares of water are open so far. */
  get grown(): number {
    const part = this.phase === 'growing' ? Math.min(1, this.seconds / GROWING_SECONDS) : 1;
    return Math.ceil(this.growth.opened.length * part);
  }

  get count(): number {
    return COUNT_FROM - Math.floor(this.seconds / SECONDS_A_COUNT);
  }

  /** Since the start, with the part of the tick that is under way. */
  get ticks(): number {
    const ticks = this.world.tick + (this.phase === 'playing' ? this.view.progress : 0);
    return Math.min(ticks, rivalTime(this.level.maze, this.race));
  }

  /** In seconds of the game, so that a slow computer costs no time. */
  get time(): number {
    return this.ticks / DORY_SPEED;
  }

  get canBeWon(): boolean {
    return shortestPath(this.level.maze)! <= rivalTime(this.level.maze, this.race);
  }

  get result(): { title: string; detail: string } {
    const { maze } = this.level;
    const time = formatSeconds(this.time);
    if (this.world.outcome === 'lost') {
      const left = plural(shortestPath({ ...maze, dory: this.world.dory })!, 'square');
      const detail = `It reached Nemo in ${time}, when Dory had ${left} to go.`;
      return { title: 'The turtle wins', detail };
    }
    const lead = rivalTime(maze, this.race) / DORY_SPEED - this.time;
    const margin = lead < 0.05 ? 'by a nose' : `${formatSeconds(lead)} ahead of the turtle`;
    const way = `She swam ${this.trail.length - 1} squares; the shortest way is ${shortestPath(maze)}.`;
    const title = this.controller ? 'Your code wins!' : 'You win!';
    return { title, detail: `Dory reached Nemo in ${time}, ${margin}. ${way}` };
  }

  /** A change of size or seed grows a new maze. */
  choose(change: Partial<RaceSetup>): void {
    const setup = (this.setup = { ...this.setup, ...change });
    const isNewMaze = 'size' in change || 'seed' in change;
    if (isNewMaze) this.growth = growPrim(SIZES[setup.size], setup.seed);
    this.race = { kind: 'race', rival: setup.rival, pace: SPEEDS[setup.speed].pace };
    rememberSetup(setup);
    this.restart();
    if (isNewMaze && !prefersReducedMotion.current) this.enter('growing', 'The maze is growing.');
    void this.#readRecords();
  }

  restart(): void {
    const { maze } = this.growth;
    const pointOf = ({ row, column }: Square): { x: number; y: number } => ({ x: column, y: row });
    this.setOut({ maze, game: this.race }, { maze, pointOf, waitsAtForks: true });
    this.trail = [maze.dory];
    this.isBestTime = this.#wasSwimming = false;
    this.enter('ready', 'Ready. Press Start, or steer.');
  }

  start(controller: SavedController | null = null): void {
    this.restart();
    const countDown = (): void => this.enter('countdown', 'Three, two, one…');
    if (controller) void this.handOver(controller, countDown);
    else countDown();
  }

  override steer(bearing: number): void {
    if (this.phase === 'growing') return this.restart();
    if (this.phase === 'ready') return this.start();
    super.steer(bearing);
  }

  protected waited(): void {
    if (this.phase === 'growing' && this.seconds >= GROWING_SECONDS) this.restart();
    if (this.phase === 'countdown' && this.count <= 0) this.enter('playing', 'Go!');
  }

  protected passed(world: World, before: World): void {
    const { dory, outcome } = world;
    const swam = !sameSquare(dory, before.dory);
    if (swam) this.trail = [...this.trail, dory];
    if (this.#wasSwimming && !swam && !this.controller) {
      const ways = DIRECTIONS.filter((way) => canSwim(this.level.maze, dory, way));
      this.news = `Ways: ${ways.join(', ')}. Dory is at ${describeSquare(dory)}.`;
    }
    this.#wasSwimming = swam;
    if (outcome === 'playing') return;
    this.view = { ...glimpse(this.level, before, world, 1), progress: 1 };
    this.enter('over');
    this.news = `${this.result.title.replace(/\w$/, '$&.')} ${this.result.detail}`;
    void this.#record(outcome === 'won');
  }

  async #record(won: boolean): Promise<void> {
    const player = this.controller ? 'code' : 'hand';
    const { best } = this.records[player];
    const win = won ? { seconds: this.time, seed: this.setup.seed } : null;
    this.isBestTime = win !== null && (!best || win.seconds < best.seconds);
    await scores.addRace(recordKey(this.setup, player), win);
    await this.#readRecords();
  }

  async #readRecords(): Promise<void> {
    const { setup } = this;
    const hand = await scores.races(recordKey(setup, 'hand'));
    const code = await scores.races(recordKey(setup, 'code'));
    if (setup === this.setup) this.records = { hand, code };
  }
}
