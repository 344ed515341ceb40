import { actionOf, type Action } from '../../engine/moves';
import { AT_REST, steer, wishFor, type Steering, type Waters } from '../../engine/steering';
import type { World } from '../../engine/world';

/** Whoever decides Dory's moves. */
export interface Pilot {
  /** Changes nothing until the move is adopted, so it may be asked twice for one tick. */
  plan(world: World): { action: Action; adopt(): void };
  /** The tick of the adopted move is over, and led to this world. */
  arrive(world: World): void;
}

export class Player implements Pilot {
  /** The bearing of a key that is down. It counts wherever no other wish does. */
  held: number | null = null;
  /** Before and after the move that is under way. */
  #before: Steering = AT_REST;
  #after: Steering = AT_REST;
  #obeying = false;

  constructor(private readonly waters: Waters) {}

  /** Two quick presses mean two turns, so the second must not take back the first. */
  get mayTakeBack(): boolean {
    return !this.#obeying;
  }

  wish(bearing: number): void {
    this.#after = wishFor(this.#after, bearing);
    this.#before = { ...this.#before, wish: this.#after.wish };
  }

  plan({ dory }: World): ReturnType<Pilot['plan']> {
    const { cameFrom, wish } = this.#before;
    const held = this.held === null ? null : ({ bearing: this.held, stage: 'waiting' } as const);
    const { direction, steering } = steer(this.waters, dory, { cameFrom, wish: wish ?? held });
    const adopt = (): void => {
      this.#after = wish ? steering : { ...steering, wish: null };
      this.#obeying = direction !== null && wish !== null && steering.wish === null;
    };
    return { action: direction, adopt };
  }

  arrive({ hunt }: World): void {
    this.#before = hunt?.caught ? AT_REST : this.#after;
  }
}

/** Plays the moves of a controller's run. After the last one Dory waits. */
export class Recorded implements Pilot {
  #made = 0;

  constructor(
    private readonly moves: string,
    private readonly paints: readonly string[] = [],
  ) {}

  get isSpent(): boolean {
    return this.#made >= this.moves.length;
  }

  plan(): ReturnType<Pilot['plan']> {
    const action = this.isSpent ? null : actionOf(this.moves[this.#made]!, this.paints);
    return { action, adopt: () => {} };
  }

  arrive(): void {
    this.#made++;
  }
}
