import { InputError } from '../input-error';
import { MAX_LATITUDE } from './mercator';
import { isOnMap, placeAt, type MapPlace } from './place';

const NUMBER = String.raw`\d+(?:\.\d+)?`;
const SIGNED = `[-+]?${NUMBER}`;
/** Degrees, minutes and seconds that are told apart by their marks. */
const MARKED = `${SIGNED}(?: ?°(?: ?${NUMBER} ?'(?: ?${NUMBER} ?")?)?)?`;
/** Beside a letter for the side, they need no marks. */
const LOOSE = `${SIGNED}(?:[°'": ]+${NUMBER}){0,2}[°'" ]*`;

/** Each gives the two angles. */
const PAIRS = [
  `(${MARKED} ?[NS]?)[,;/ ]+(${MARKED} ?[EW]?)`,
  `(${LOOSE}[NSEW])[,;/ ]*(${LOOSE}[NSEW])`,
  `([NSEW] ?${LOOSE})[,;/ ]*([NSEW] ?${LOOSE})`,
].map((pair) => new RegExp(`^${pair}$`));

/** Each gives the latitude and the longitude. A link's marker comes before the middle of its view. */
const LINKS = [
  `!3d(${SIGNED})!4d(${SIGNED})`,
  `[?&]m?lat=(${SIGNED})&m?lo?ng?=(${SIGNED})`,
  `[?&](?:q|query|cp|center|coordinate)=(${SIGNED})[,~][+ ]?(${SIGNED})`,
  String.raw`(?:apple|google)\..*[?&]ll=(${SIGNED}),(${SIGNED})`,
  `/@(${SIGNED}),(${SIGNED})`,
  `#(?:map=)?${NUMBER}/(${SIGNED})/(${SIGNED})`,
  String.raw`^geo:(?!0,0\?)(${SIGNED}), ?(${SIGNED})`,
].map((link) => new RegExp(link, 'i'));

/** One spelling for each sign that keyboards and web pages write in several ways. */
function plainly(text: string): string {
  return text
    .replace(/[º˚]/g, '°')
    .replace(/[′’‘´]/g, "'")
    .replace(/[″”“]|''/g, '"')
    .replace(/[−–—]/g, '-')
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/%[2-7][\dA-F]/gi, decodeURIComponent)
    .replace(/\s+/g, ' ')
    .trim();
}

/** Leaves only numbers with decimal points, their marks, and a capital letter for each side. */
function bare(text: string): string {
  const short = text
    .toUpperCase()
    .replace(/NORTH|SOUTH|EAST|WEST/g, (side) => side[0]!)
    .replace(/DEG(REES?)?/g, '°');
  const hasSides = /(?<![A-Z])[NSEW](?![A-Z])/.test(short);
  const hasDecimalCommas = !/\d\.\d/.test(short) && short.match(/\d+,\d+/g)?.length === 2;
  return (hasDecimalCommas ? short.replace(/(\d+),(\d+)/g, '$1.$2') : short)
    .replace(/"?LAT(ITUDE)?"?[ .:=]*/, hasSides ? '' : 'N')
    .replace(/"?(LON(GITUDE|G)?|LNG)"?[ .:=]*/, hasSides ? '' : 'E')
    .replace(/^[([{<"' ]+|[)\]}>,;. ]+$/g, '')
    .replace(/^([^"]*)"$/, '$1');
}

/** NaN if the minutes or the seconds reach 60. */
function degreesOf(angle: string): number {
  const [degrees, minutes = 0, seconds = 0] = angle.match(new RegExp(NUMBER, 'g'))!.map(Number);
  const size = Math.max(minutes, seconds) < 60 ? degrees! + minutes / 60 + seconds / 3600 : NaN;
  return /[-SW]/.test(angle) ? -size : size;
}

function anglesIn(text: string): string[] {
  const firstMatch = (forms: RegExp[], within: string): string[] | undefined =>
    forms.map((form) => form.exec(within)?.slice(1)).find(Boolean);
  const angles = firstMatch(LINKS, text) ?? firstMatch(PAIRS, bare(text)) ?? [];
  return /[EW]/.test(angles[0] ?? '') ? angles.toReversed() : angles;
}

/** Null for text that is not a latitude and a longitude. Throws an InputError for one off the map. */
export function readCoordinates(text: string): MapPlace | null {
  const [latitude, longitude] = anglesIn(plainly(text));
  if (!latitude || !longitude || /[EW]/.test(latitude) || /[NS]/.test(longitude)) return null;
  const place = placeAt(degreesOf(latitude), degreesOf(longitude));
  if (isOnMap(place)) return place;
  throw new InputError(
    `That is off the map. Give the latitude first (-${MAX_LATITUDE} to ${MAX_LATITUDE}), ` +
      'then the longitude (-180 to 180).',
  );
}

/** Names and addresses have none of these, whatever words stand round them. */
const SIGNS_OF_A_POSITION = [
  // A link, or a what3words address.
  /:\/\/|^\/\/\/|\bgeo:|\bwww\.|\.[a-z]{2,}\//i,
  // A fraction, in the digits of any script.
  /\p{Nd}[.,٫·]\p{Nd}/u,
  // Degrees. An ordinal, as in "1º de Mayo", has a word after it.
  /\p{Nd} ?[°度](?! ?\p{L}{2})/u,
  // More numbers than an address has.
  /(\p{Nd}+\P{Nd}+){3}\p{Nd}/u,
  // Both sides, each with a number.
  /\d ?(N|S|north|south)\W*\d+ ?(E|W|O|east|west)\b|\b[NS] ?\d+\W*[EWO] ?\d/i,
  // A plus code.
  /[2-9CFGHJMPQRVWX]{4}\+[2-9CFGHJMPQRVWX]{2}/i,
];

const WORDS_OF_A_POSITION =
  /(?<!\p{L})([NSEWO]|north|south|east|west|lat(itude)?|lon(g|gitude)?|lng|deg(rees?)?|min(utes?)?|gps|utm|mgrs)(?!\p{L})/giu;
/** A word that stands clear of digits, or a script that writes no spaces. */
const WORD = /(?<![\p{L}\p{Nd}])[\p{L}\p{M}]{3,}(?!\p{Nd})|\p{L}{5}|\p{Lo}/u;
/** Digits alone, or in the British, Canadian or Dutch manner. */
const POSTCODE =
  /^(\d{4,6}|\d{2,5}-\d{3,4}|[A-Z]{1,2}\d[A-Z\d]? ?\d[A-Z]{2}|[A-Z]\d[A-Z] ?\d[A-Z]\d|\d{4} ?[A-Z]{2})$/i;

/**
 * Whether text may go to the search. It does not ask whether coordinates can be read from the text,
 * since mistyped, half-typed and unknown forms give a position away just as well.
 */
export function isPlaceName(typed: string): boolean {
  const text = plainly(typed);
  if (SIGNS_OF_A_POSITION.some((sign) => sign.test(text))) return false;
  if (!/\p{Nd}/u.test(text) || POSTCODE.test(text)) return true;
  return WORD.test(text.replace(WORDS_OF_A_POSITION, ' '));
}
