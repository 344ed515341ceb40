import { InputError } from '../input-error';
import { MAX_LATITUDE } from './mercator';

export interface Place {
  name: string;
  /** Tells it from others of its name: its city and country, say. */
  detail: string;
  latitude: number;
  longitude: number;
}

/** Degrees, perhaps with minutes and seconds, and perhaps with a letter for the side. */
function angle(sides: string): string {
  const number = String.raw`\d+(?:\.\d+)?`;
  return String.raw`([-+]?)(${number})\s*(?:°\s*(?:(${number})['′]\s*(?:(${number})["″])?)?)?\s*([${sides}]?)`;
}

const COORDINATES = new RegExp(`^${angle('NS')}\\s*[,;\\s]\\s*${angle('EW')}$`, 'i');

function degreesOf([sign, degrees, minutes = '0', seconds = '0', side]: string[]): number {
  const size = Number(degrees) + Number(minutes) / 60 + Number(seconds) / 3600;
  return sign === '-' || /[SW]/i.test(side!) ? -size : size;
}

export function isOnMap({ latitude, longitude }: Pick<Place, 'latitude' | 'longitude'>): boolean {
  return Math.abs(latitude) <= MAX_LATITUDE && Math.abs(longitude) <= 180;
}

export function placeAt(latitude: number, longitude: number): Place {
  const name = `${latitude.toFixed(4)}, ${longitude.toFixed(4)}`;
  return { name, detail: '', latitude, longitude };
}

/** Null for text that is not a latitude and a longitude. Throws an InputError for one off the map. */
export function readCoordinates(text: string): Place | null {
  const parts = COORDINATES.exec(text.trim().replaceAll('−', '-').replace(/\s+/g, ' '));
  if (!parts) return null;
  const place = placeAt(degreesOf(parts.slice(1, 6)), degreesOf(parts.slice(6)));
  if (isOnMap(place)) return place;
  throw new InputError(
    `That is off the map. Give the latitude first (-${MAX_LATITUDE} to ${MAX_LATITUDE}), ` +
      'then the longitude (-180 to 180).',
  );
}
