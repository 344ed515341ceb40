import { MAX_LATITUDE } from './mercator';

export interface MapPlace {
  name: string;
  /** Tells it from others of its name: its city and country, say. */
  detail: string;
  latitude: number;
  longitude: number;
}

export function isOnMap({
  latitude,
  longitude,
}: Pick<MapPlace, 'latitude' | 'longitude'>): boolean {
  return Math.abs(latitude) <= MAX_LATITUDE && Math.abs(longitude) <= 180;
}

export function placeAt(latitude: number, longitude: number): MapPlace {
  const name = `${latitude.toFixed(4)}, ${longitude.toFixed(4)}`;
  return { name, detail: '', latitude, longitude };
}
