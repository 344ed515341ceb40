import type { Direction, Square } from '../maze/maze';
import type { Hunter, Mode } from './hunters';
import type { RoadPosition } from './place';
import type { Score } from './score';
import type { Sparse } from './sparse';

export type Outcome = 'playing' | 'won' | 'lost';

/** What changes from tick to tick. Never altered, and cheap to keep. See glimpse.ts to draw it. */
export interface World {
  tick: number;
  /** How long the last tick took: the length, in squares, of the road under Dory's move, or 1. */
  tickLength: number;
  /** Without a game: won on finding Nemo or, in a maze without him, with the last pearl. */
  outcome: Outcome;
  dory: Square;
  /** A turn changes it, and so does a move, even a blocked one. */
  facing: Direction;
  /** The shells that she carries. Infinity is an endless bag. */
  bag: number;
  /** Read with `shellsAt`, `paintAt` and `wallAt`. The same object until Dory changes something. */
  changes: Changes;
  /** Stays true if Dory swims on. */
  found: boolean;
  /** Read with `hasPearl` or `pearlsOf`. */
  taken: Sparse<true>;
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

/** Where the world is not as its maze has it. */
export interface Changes {
  shells?: Sparse<number>;
  paint?: Sparse<string>;
  walls?: Sparse<true>;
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
