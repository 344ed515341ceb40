import type { Bounds } from '../town';
import type { Point } from '../maze';
import type { Box } from './segments';

const RADIANS = Math.PI / 180;

/** Web Mercator maps stop here, short of the poles. */
export const MAX_LATITUDE = 85;

/** Web Mercator, in degrees of longitude both ways, with y down. */
export function project(longitude: number, latitude: number): Point {
  return { x: longitude, y: -Math.asinh(Math.tan(latitude * RADIANS)) / RADIANS };
}

export function boxOf({ west, south, east, north }: Bounds): Box {
  const [corner, opposite] = [project(west, north), project(east, south)];
  return { left: west, top: corner.y, width: east - west, height: opposite.y - corner.y };
}

export function boundsOf({ left, top, width, height }: Box): Bounds {
  const latitude = (y: number): number => Math.atan(Math.sinh(-y * RADIANS)) / RADIANS;
  return { west: left, south: latitude(top + height), east: left + width, north: latitude(top) };
}
