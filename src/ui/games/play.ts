import { glimpse, type Glimpse } from '../../engine/glimpse';
import type { Action } from '../../engine/moves';
import type { RoadPosition } from '../../engine/place';
import { isOver, start, step, type Level, type World } from '../../engine/world';
import { sameSquare } from '../../maze/maze';
import type { Swimmer } from './compass';
import type { Pilot } from './pilots';

/** A turn that is pressed within this part of the move after its corner still counts. */
const GRACE = 0.45;

export interface View extends Glimpse {
  dory: Swimmer;
  /** From 0 to 1, through the tick that is under way. */
  progress: number;
}

interface Tick {
  action: Action;
  after: World;
  /** For a late turn: where Dory was, and the tick's progress, when it was pressed. */
  detour?: { from: RoadPosition; since: number };
}

/** One level in real time. It turns the engine's whole ticks into steady swimming. */
export class Play {
  /** After the last whole tick. */
  world: World;
  #tick: Tick | null = null;
  /** The length swum in the tick that is under way. */
  #swum = 0;

  constructor(
    readonly level: Level,
    readonly pilot: Pilot,
  ) {
    this.world = start(level);
  }

  get view(): View {
    const { level, world } = this;
    if (!this.#tick) return { ...glimpse(level, world, world, 1), progress: 0 };
    const { action, after, detour } = this.#tick;
    const progress = this.#swum / after.tickLength;
    const seen = { ...glimpse(level, world, after, progress), progress };
    if (typeof action === 'object' && action?.kind === 'turn')
      return { ...seen, dory: { ...seen.dory, turnsTo: after.facing } };
    if (!detour) return seen;
    // She hurries back to the corner and round it, and so never leaves the road.
    const { from, since } = detour;
    const part = ((progress - since) / (1 - since)) * (1 + from.part) - from.part;
    return { ...seen, dory: part < 0 ? { ...from, part: -part } : { ...seen.dory, part } };
  }

  /** Lets time pass, in squares of swimming, up to a catch. Returns the worlds on the way. */
  advance(length: number): World[] {
    const passed: World[] = [];
    this.#swum += length;
    while (!isOver(this.level, this.world)) {
      const { after } = (this.#tick ??= this.#begin());
      const caught = after.hunt?.caught;
      if (this.#swum < after.tickLength * (caught?.moment ?? 1)) break;
      this.#swum = caught ? 0 : this.#swum - after.tickLength;
      this.#tick = null;
      this.pilot.arrive(after);
      passed.push((this.world = after));
      if (caught) break;
    }
    return passed;
  }

  /** Asks the pilot again, if the move that is under way has only just begun. */
  reconsider(): void {
    const tick = this.#tick;
    if (!tick || tick.detour) return;
    const { action, adopt } = this.pilot.plan(this.world);
    if (action === null || action === tick.action) return;
    const after = step(this.level, this.world, { dory: action });
    if (this.#swum > GRACE * Math.min(after.tickLength, tick.after.tickLength)) return;
    const { dory } = this.view;
    const from = sameSquare(dory.from, dory.to) ? { ...dory, part: 0 } : dory;
    adopt();
    this.#tick = { action, after, detour: { from, since: this.#swum / after.tickLength } };
  }

  #begin(): Tick {
    const { action, adopt } = this.pilot.plan(this.world);
    adopt();
    return { action, after: step(this.level, this.world, { dory: action }) };
  }
}
