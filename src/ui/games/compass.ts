import type { Place } from '../../engine/place';
import type { Point } from '../../maze/town';

export interface Swimmer extends Point {
  /** In radians: 0 is right, and a quarter turn is down. */
  bearing: number;
  /** Turned over, so that a fish that swims left is not upside down. */
  mirrored: boolean;
}

/** The part of a turn that is made in one frame. */
const EASE = 0.4;
/** In radians. A sharper turn is made at once, as a fish flicks round. */
const FLICK = 2.4;
/** A road that wavers about the vertical must not turn a fish over and back. */
const LEAN = 0.2;

/** Points each swimmer along its road. One that is still points as it last did. */
export class Compass {
  readonly #last = new Map<string, Swimmer>();

  constructor(private readonly pointOf: (place: Place) => Point) {}

  reset(): void {
    this.#last.clear();
  }

  swimmer(id: string, place: Place): Swimmer {
    const behind = this.pointOf({ ...place, part: Math.max(0, place.part - 0.3) });
    const ahead = this.pointOf({ ...place, part: Math.min(1, place.part + 0.3) });
    let { bearing, mirrored } = this.#last.get(id) ?? { bearing: 0, mirrored: false };
    if (ahead.x !== behind.x || ahead.y !== behind.y) {
      const off = Math.atan2(ahead.y - behind.y, ahead.x - behind.x) - bearing;
      const turn = Math.atan2(Math.sin(off), Math.cos(off));
      bearing += Math.abs(turn) > FLICK ? turn : turn * EASE;
    }
    if (Math.abs(Math.cos(bearing)) > LEAN) mirrored = Math.cos(bearing) < 0;
    const swimmer = { ...this.pointOf(place), bearing, mirrored };
    this.#last.set(id, swimmer);
    return swimmer;
  }
}
