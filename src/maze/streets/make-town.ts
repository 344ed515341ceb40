import { sealTown, type Town } from '../town';
import { findJunctions } from './junctions';
import { layOut, streetsOf } from './layout';
import { lengthOf, type Polyline } from './line';
import { boundsOf } from './mercator';
import { countLoops, joinUp, tidy, totalLength, withoutSlivers, type Street } from './network';
import { pave } from './pave';
import { boxAround, grow, segmentsIn, type Box } from './segments';

export interface StreetMap {
  name: string;
  attribution: string;
  /** Whether the roads and the view are in the units of `project`. A drawing may have any. */
  isOnEarth: boolean;
  streets: Polyline[];
  /** Footpaths, alleys and the like, which are used only where streets are too few. */
  lanes: Polyline[];
  view: Box;
}

export type Made = { kind: 'town'; town: Town } | { kind: 'too-few' } | { kind: 'too-many' };

/** A view is given more squares the more road it has, up to what a phone can show. */
const SQUARES = { fewest: 750, most: 1300 };
const LONGEST_SIDE = 61;
/** Length of road for each square. Streets four squares apart each way have 0.5. */
const DENSITY = { wanted: 0.45, most: 0.9 };
const MOST_SEGMENTS = 20_000;
/** In squares of road. */
const LENGTH = { least: 70, ofDeadEnd: 4 };
const LOOPS = { fewest: 2, ample: 6 };
/** The view's corner lies in the middle of the first square inside the wall. */
const MARGIN = 1.5;

/** The roads in a view, in squares. `scale` is the side of a square in the units of the view. */
interface Survey {
  view: Box;
  scale: number;
  streets: Street[];
}

/** Null where there are too many roads. */
function survey(roads: Polyline[], view: Box): Survey | null {
  const segments = segmentsIn(view, roads);
  const area = view.width * view.height;
  const density = segments.reduce((sum, segment) => sum + lengthOf(segment), 0) / area;
  const scale = Math.max(
    Math.min(DENSITY.wanted / density, Math.sqrt(area / SQUARES.fewest)),
    Math.sqrt(area / SQUARES.most),
    Math.max(view.width, view.height) / LONGEST_SIDE,
  );
  if (density * scale > DENSITY.most || segments.length > MOST_SEGMENTS) return null;
  for (const point of segments.flat()) {
    point.x = (point.x - view.left) / scale + MARGIN;
    point.y = (point.y - view.top) / scale + MARGIN;
  }
  return { view, scale, streets: withoutSlivers(joinUp(findJunctions(segments))) };
}

function inUnitsOfView({ view, scale }: Survey, box: Box): Box {
  return {
    left: view.left + (box.left - MARGIN) * scale,
    top: view.top + (box.top - MARGIN) * scale,
    width: box.width * scale,
    height: box.height * scale,
  };
}

/** Where the loops fill only a part of the view, that part gets all the squares. */
function closeIn(roads: Polyline[], wide: Survey): Survey {
  const loops = tidy(wide.streets, Infinity);
  if (loops.length === 0) return wide;
  const part = inUnitsOfView(wide, grow(boxAround(loops.map(({ line }) => line)), 0.1));
  const isSmall = part.width * part.height < 0.6 * wide.view.width * wide.view.height;
  return (isSmall && survey(roads, part)) || wide;
}

function build(map: StreetMap, found: Survey, hasDeadEnds: boolean): Town | null {
  const oddSide = (length: number): number => 2 * Math.ceil(length / found.scale / 2) + 3;
  const size = { width: oddSide(found.view.width), height: oddSide(found.view.height) };
  const shortestDeadEnd = hasDeadEnds ? LENGTH.ofDeadEnd : Infinity;
  const corridors = layOut(size, tidy(found.streets, shortestDeadEnd), shortestDeadEnd);
  const streets = streetsOf(corridors);
  const loopsNeeded = hasDeadEnds ? LOOPS.fewest : LOOPS.ample;
  if (totalLength(streets) < LENGTH.least || countLoops(streets) < loopsNeeded) return null;
  const { box, ...parts } = pave(size.width, corridors);
  const bounds = map.isOnEarth ? boundsOf(inUnitsOfView(found, box)) : null;
  return sealTown({ name: map.name, ...parts, bounds, attribution: map.attribution });
}

/**
 * Makes the roads in view into a town. A dead end is a trap, so it does without them if it can,
 * with the help of lanes if need be. The same roads always give the same town.
 */
export function makeTown(map: StreetMap): Made {
  const { streets, lanes, view } = map;
  const surveys: Survey[] = [];
  for (const roads of lanes.length > 0 ? [streets, [...streets, ...lanes]] : [streets]) {
    const found = survey(roads, view);
    if (!found) break;
    const town = build(map, closeIn(roads, found), false);
    if (town) return { kind: 'town', town };
    surveys.push(found);
  }
  for (const found of surveys) {
    const town = build(map, found, true);
    if (town) return { kind: 'town', town };
  }
  const isCrowded = surveys.length < (lanes.length > 0 ? 2 : 1);
  return { kind: isCrowded ? 'too-many' : 'too-few' };
}
