import type { HunterKind } from './hunters';

export const LIVES = 3;

/** Times are in squares of Dory's swimming, and paces in squares for each of hers. */
export interface Difficulty {
  hunters: HunterKind[];
  pace: number;
  fleeingPace: number;
  scatter: number;
  chase: number;
  flee: number;
}

/** The last stretch of a flight, in which a view should warn that it is ending. */
export const FLEE_WARNING = 12;

export function difficultyOf(level: number): Difficulty {
  const harder = level - 1;
  return {
    hunters: level < 2 ? ['pursuer', 'wanderer'] : ['pursuer', 'wanderer', 'ambusher'],
    // Below 1, so that Dory can always get away from one hunter on an open road.
    pace: Math.min(0.97, 0.6 + 0.07 * harder),
    fleeingPace: Math.min(0.65, 0.4 + 0.04 * harder),
    scatter: Math.max(12, 30 - 3 * harder),
    chase: Math.min(160, 70 + 15 * harder),
    flee: Math.max(16, 45 - 5 * harder),
  };
}
