import { sameSquare, type Square } from '../maze/maze';
import type { Leg } from './place';

/** Two who are this close, as a part of the road between two squares, touch. */
const REACH = 0.5;

/**
 * The first moment of a tick at which a hunter on these legs touches Dory, who swims from `from`
 * to `to` meanwhile, or null. The whole tick is looked at, so nobody slips through anybody.
 */
export function meetingOf(legs: readonly Leg[], from: Square, to: Square): number | null {
  const speed = sameSquare(from, to) ? 0 : 1;
  // Dory's road runs from 0 to 1, and any road that joins it carries that line on.
  const mark = (square: Square, other: Square): number | null => {
    if (sameSquare(square, from)) return 0;
    if (sameSquare(square, to)) return 1;
    if (sameSquare(other, from)) return -1;
    return sameSquare(other, to) ? 2 : null;
  };
  for (const leg of legs) {
    const [start, end] = [mark(leg.from, leg.to), mark(leg.to, leg.from)];
    if (start === null || end === null) continue;
    const first = start + (end - start) * leg.began - speed * leg.since;
    const last = start + (end - start) * leg.part - speed * leg.until;
    if (Math.abs(first) <= REACH) return leg.since;
    const edge = first > 0 ? REACH : -REACH;
    if (first > 0 ? last > edge : last < edge) continue;
    return leg.since + ((leg.until - leg.since) * (first - edge)) / (first - last);
  }
  return null;
}
