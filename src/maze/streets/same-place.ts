import type { Town } from '../town';
import { boxOf } from './mercator';
import type { Box } from './segments';

/** Of the view or the town, whichever is smaller, this part must lie in the other. */
const LEAST_SHARED = 0.6;

const areaOf = ({ width, height }: Box): number => width * height;

/** From 0 for another place to 1 for the very same ground. */
function likeness(a: Box, b: Box): number {
  const width = Math.min(a.left + a.width, b.left + b.width) - Math.max(a.left, b.left);
  const height = Math.min(a.top + a.height, b.top + b.height) - Math.max(a.top, b.top);
  const shared = Math.max(0, width) * Math.max(0, height);
  if (shared <= LEAST_SHARED * Math.min(areaOf(a), areaOf(b))) return 0;
  return shared / (areaOf(a) + areaOf(b) - shared);
}

/**
 * The town that is most like a view of the map, if any lies there. It goes by the ground, because
 * a town's id changes with the shape of the window and with every edit to the map.
 */
export function townInView(towns: Town[], view: Box): Town | undefined {
  return towns
    .map((town) => ({ town, fit: town.bounds ? likeness(boxOf(town.bounds), view) : 0 }))
    .filter(({ fit }) => fit > 0)
    .sort((a, b) => b.fit - a.fit)[0]?.town;
}
