import type { Direction, Square } from '../maze/maze';
import type { Hunter, Mode } from './hunters';
import type { Taken } from './pearls';
import type { RoadPosition } from './place';
import type { Score } from './score';

export type Outcome = 'playing' | 'won' | 'lost';

/** What changes from tick to tick. Never altered, and cheap to keep. See glimpse.ts to draw it. */
export interface World {
  tick: number;
  /** How long the last tick took: the length, in squares, of the road under Dory's move, or 1. */
  tickLength: number;
  /** Without a game: won on finding Nemo or, in a maze without him, with the last pearl. */
  outcome: Outcome;
  dory: Square;
  /** The way that she last tried to swim. */
  facing: Direction;
  /** Stays true if Dory swims on. */
  found: boolean;
  /** Read with `hasPearl` or `pearlsOf`. */
  taken: Taken;
  /** Of both kinds. */
  pearlsLeft: number;
  /** In the last tick. */
  collected: 'pearl' | 'power' | null;
  score: Score;
  lives: number;
  /** In a race. */
  rival: RoadPosition | null;
  /** In a chase. */
  hunt: Hunt | null;
}

/** Dory and a hunter touched during a tick. */
export interface Meeting {
  /** As it swam in that tick, before it was sent home. */
  hunter: Hunter;
  /** From 0 to 1. */
  moment: number;
}

/** All that only a chase has. Times are in squares of Dory's swimming. */
export interface Hunt {
  hunters: readonly Hunter[];
  mode: Mode;
  /** Until the mode changes by itself. */
  modeLeft: number;
  /** For the next hunter that Dory catches on this power pearl. */
  bounty: number;
  /** The state of the hunters' dice. */
  luck: number;
  /** The fleeing hunters that Dory caught in the last tick. */
  eaten: readonly (Meeting & { points: number })[];
  /** Dory lost a life in the last tick. If she has another, everyone is back at the start. */
  caught: (Meeting & { dory: RoadPosition; hunters: readonly Hunter[] }) | null;
}
