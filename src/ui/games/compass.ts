import type { RoadPosition } from '../../engine/place';
import type { Direction, Point } from '../../maze/maze';
import { BEARINGS } from '../maze-view/pose';
import type { Pose } from '../maze-view/world-painter';

/** The part of a turn that is made in one frame. */
const EASE = 0.4;
/** In radians. A sharper turn is made at once, as a fish flicks round. */
const FLICK = 2.4;
/** A road that wavers about the vertical must not turn a fish over and back. */
const LEAN = 0.2;

export interface Swimmer extends RoadPosition {
  /** Set while it turns on the spot. */
  turnsTo?: Direction;
}

/** Points each swimmer along its road. One that is still points as it last did. */
export class Compass {
  /** A bearing is in radians: 0 is right, and a quarter turn is down. */
  readonly #last = new Map<string, { bearing: number; flip: number }>();

  constructor(private readonly pointOf: (place: RoadPosition, id: string) => Point) {}

  reset(): void {
    this.#last.clear();
  }

  /** Turns the swimmer a little further, so ask once a frame. */
  readonly poseOf = (place: Swimmer, id: string): Pose => {
    const behind = this.pointOf({ ...place, part: Math.max(0, place.part - 0.3) }, id);
    const ahead = this.pointOf({ ...place, part: Math.min(1, place.part + 0.3) }, id);
    let { bearing, flip } = this.#last.get(id) ?? { bearing: 0, flip: 1 };
    const { turnsTo } = place;
    if (turnsTo || ahead.x !== behind.x || ahead.y !== behind.y) {
      const aim = turnsTo ? BEARINGS[turnsTo] : Math.atan2(ahead.y - behind.y, ahead.x - behind.x);
      const off = aim - bearing;
      const turn = Math.atan2(Math.sin(off), Math.cos(off));
      bearing += Math.abs(turn) > FLICK ? turn : turn * EASE;
    }
    if (Math.abs(Math.cos(bearing)) > LEAN) flip = Math.sign(Math.cos(bearing));
    this.#last.set(id, { bearing, flip });
    return { ...this.pointOf(place, id), flip, pitch: flip > 0 ? bearing : Math.PI - bearing };
  };
}
