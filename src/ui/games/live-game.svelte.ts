import type { Waters } from '../../engine/steering';
import type { Level, World } from '../../engine/world';
import type { SavedController } from './controllers';
import type { Hands } from './controls';
import { Player, Recorded, type Pilot } from './pilots';
import { Play, type View } from './play';

/** In the first four the game waits; in the others its clock runs. */
const STILL_PHASES = ['ready', 'loading', 'cleared', 'over'] as const;
export type Phase = (typeof STILL_PHASES)[number] | 'growing' | 'countdown' | 'playing' | 'caught';

/** Once a controller has made its last move, the rest of the game is hurried through. */
const HURRY = 5;

/** What the race and the chase share: a level that the player's hands or code play in real time. */
export abstract class LiveGame implements Hands {
  phase = $state<Phase>('ready');
  paused = $state(false);
  /** Since the phase began. */
  seconds = $state(0);
  level: Level = $state.raw()!;
  world: World = $state.raw()!;
  view: View = $state.raw()!;
  /** Null while the game is played by hand. */
  controller = $state.raw<SavedController | null>(null);
  fault = $state<string | null>(null);
  /** The last event, for a screen reader. */
  news = $state('');
  readonly isRunning = $derived(!this.paused && !STILL_PHASES.some((name) => name === this.phase));
  readonly isUnderWay = $derived(this.isRunning && this.phase !== 'growing');
  protected play!: Play;
  #loading: AbortController | undefined;

  /** Dory's, in squares a second. */
  protected abstract readonly speed: number;
  abstract restart(): void;
  /** Called for each tick that has been swum. */
  protected abstract passed(world: World, before: World): void;
  /** Called each frame of a phase other than `playing`. */
  protected abstract waited(): void;

  frame(seconds: number): void {
    this.seconds += seconds;
    if (this.phase !== 'playing') return this.waited();
    const { pilot } = this.play;
    const hurry = pilot instanceof Recorded && pilot.isSpent ? HURRY : 1;
    const worlds = this.play.advance(seconds * this.speed * hurry);
    this.view = this.play.view;
    for (const world of worlds) {
      const before = this.world;
      this.passed((this.world = world), before);
    }
  }

  steer(bearing: number): void {
    const { pilot } = this.play;
    if (!(pilot instanceof Player) || (this.phase !== 'playing' && this.phase !== 'countdown')) {
      return;
    }
    if (this.paused) this.togglePause();
    pilot.wish(bearing);
    if (pilot.mayTakeBack) this.play.reconsider();
  }

  hold(bearing: number | null): void {
    if (this.play.pilot instanceof Player) this.play.pilot.held = bearing;
  }

  get mayPause(): boolean {
    return this.paused || this.isUnderWay;
  }

  togglePause(): void {
    if (!this.mayPause) return;
    this.paused = !this.paused;
    this.news = this.paused ? 'Paused.' : 'Playing on.';
  }

  pause(): void {
    if (!this.paused) this.togglePause();
  }

  dispose(): void {
    this.#loading?.abort();
  }

  protected enter(phase: Phase, news = this.news): void {
    Object.assign(this, { phase, news, seconds: 0, paused: false });
  }

  /** Sets out a level, to be played by hand. */
  protected setOut(level: Level, waters: Waters): void {
    this.#loading?.abort();
    this.controller = this.fault = null;
    this.#playWith(level, new Player(waters));
  }

  /** Gives the level that is set out to a controller. Calls `begin` if that makes a move. */
  protected async handOver(controller: SavedController, begin: () => void): Promise<void> {
    const { signal } = (this.#loading = new AbortController());
    this.enter('loading', 'Running your code.');
    const { moves, paints, fault } = await import('./run-controller')
      .then(({ runController }) => runController(controller, this.level, signal))
      .catch(() => ({
        moves: '',
        paints: [],
        fault: 'The compiler could not be loaded. Check your connection, and try again.',
      }));
    if (signal.aborted) return;
    this.fault = fault;
    if (!moves) return this.enter('ready', '');
    this.controller = controller;
    this.#playWith(this.level, new Recorded(moves, paints));
    begin();
  }

  #playWith(level: Level, pilot: Pilot): void {
    this.play = new Play(level, pilot);
    Object.assign(this, { level, world: this.play.world, view: this.play.view });
  }
}
