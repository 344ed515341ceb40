import { decode, type DecodedPng } from 'fast-png';
import { InputError } from '../input-error';
import { MAX_MAZE_BYTES } from './limits';
import { DARK, type Picture } from './pixels';
import {
  chunksOf,
  holdsMazeText,
  inflateUpTo,
  joinBytes,
  MAZE_TEXT_PREFIX,
  SIGNATURE_BYTES,
  viewOf,
  type Chunk,
} from './png-chunks';

/** The largest maze at three pixels a square. */
const MOST_PIXELS = 40_000_000;
const MOST_UNPACKED_BYTES = 100_000_000;

/** By the header's colour type. */
const CHANNELS = [1, 0, 3, 1, 2, 0, 4];

/** The decoder would also unpack a colour profile, with no limit on its size. */
const NEEDED_CHUNKS = ['PLTE', 'tRNS', 'IDAT', 'IEND'];

const DAMAGED = 'this PNG is damaged. Save it again.';

/** The decoder unpacks whatever it is given, so the sizes are checked before it starts. */
function decodeWithinLimits(png: Uint8Array, [header, ...chunks]: Chunk[]): DecodedPng {
  if (header?.type !== 'IHDR') throw new InputError(DAMAGED);
  const view = viewOf(header.data);
  const [width, height] = [view.getUint32(0), view.getUint32(4)];
  const [depth = 0, colorType = 0, , , isInterlaced] = header.data.subarray(8);
  const bytes = height * (1 + Math.ceil((width * depth * (CHANNELS[colorType] ?? 0)) / 8));
  if (width * height > MOST_PIXELS || bytes > MOST_UNPACKED_BYTES) {
    throw new InputError(
      `this picture of ${width} by ${height} pixels is too large. A maze can be at most 2,048 ` +
        'squares a side, and a picture 40 million pixels or 100 MB unpacked.',
    );
  }
  // fast-png misreads this combination.
  if (isInterlaced && depth < 8) throw new InputError('save this PNG without interlacing.');

  const packed = joinBytes(chunks.filter(({ type }) => type === 'IDAT').map(({ data }) => data));
  // Interlacing adds up to one filter byte a row.
  const size = inflateUpTo(bytes + height + 8, packed)?.reduce((sum, each) => sum + each.length, 0);
  if (!size || size < bytes || width === 0) throw new InputError(DAMAGED);
  const needed = [header, ...chunks.filter(({ type }) => NEEDED_CHUNKS.includes(type))];
  const parts = [png.subarray(0, SIGNATURE_BYTES), ...needed.map(({ whole }) => whole)];
  return decode(joinBytes(parts), { checkCrc: true });
}

const COLOURED = -1;

/** Each from 0 to 255, as the ink is. What is see-through shows white paper. */
function inkOf(red: number, green: number, blue: number, alpha = 255): number {
  const ink = 255 - (red + green + blue) / 3;
  const colour = Math.max(red, green, blue) - Math.min(red, green, blue);
  if (colour > 100) return alpha < 128 ? 0 : COLOURED;
  // A pale tint is the smoothed edge of something coloured, or else the paper.
  return colour > Math.min(30, ink / 2) && Math.max(red, green, blue) >= 128
    ? 0
    : Math.round((ink * alpha) / 255);
}

function inkReader(image: DecodedPng): (x: number, y: number) => number {
  const { width, depth, channels, data, palette, transparency } = image;
  const rowLength = depth < 8 ? Math.ceil((width * depth) / 8) : width * channels;
  const most = 2 ** depth - 1;
  const scale = 255 / most;
  const inks = palette?.map(([red, green, blue, alpha]) => inkOf(red!, green!, blue!, alpha));
  const sample = (x: number, y: number, channel: number): number =>
    depth < 8
      ? (data[y * rowLength + ((x * depth) >> 3)]! >> (8 - depth - ((x * depth) & 7))) & most
      : data[y * rowLength + x * channels + channel]!;
  return (x, y) => {
    const first = sample(x, y, 0);
    if (inks && channels === 1) return inks[first] ?? 0;
    if (transparency?.every((value, channel) => value === sample(x, y, channel))) return 0;
    const green = channels > 2 ? sample(x, y, 1) : first;
    const blue = channels > 2 ? sample(x, y, 2) : first;
    const alpha = channels % 2 ? most : sample(x, y, channels - 1);
    return inkOf(first * scale, green * scale, blue * scale, alpha * scale);
  };
}

/** A new level for each old one, so that grey or hair-thin walls on off-white become black on white. */
function contrastFor(counts: Uint32Array): Uint8ClampedArray {
  const darkest = counts.findLastIndex((count) => count > 0);
  const paper = counts.indexOf(Math.max(...counts.subarray(0, Math.min(128, darkest - 64))));
  // The darkest quarter of the ink counts as black, since thin lines are darker where they meet.
  let left = counts.subarray(paper + 48).reduce((sum, each) => sum + each) / 4;
  const black = counts.findLastIndex((count) => (left -= count) <= 0);
  return Uint8ClampedArray.from(counts, (_, level) => ((level - paper) * 255) / (black - paper));
}

/** A little colour, such as a drawn route or a start mark, counts as water. */
function pictureOf(image: DecodedPng): Picture {
  const { width, height } = image;
  const inkAt = inkReader(image);
  const ink = new Uint8Array(width * height);
  const counts = new Uint32Array(256);
  let coloured = 0;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const level = inkAt(x, y);
      if (level === COLOURED) coloured++;
      else counts[(ink[y * width + x] = level)]!++;
    }
  }
  const dark = counts.subarray(DARK).reduce((sum, each) => sum + each);
  if (dark === 0 || coloured > dark) {
    throw new InputError('this picture is not a maze of black walls on white. Redraw it that way.');
  }
  const stretched = contrastFor(counts);
  for (let at = 0; at < ink.length; at++) ink[at] = stretched[ink[at]!]!;
  return { width, height, ink };
}

/** The maze's text if the PNG is one of our exports, or else its pixels. */
export function readPng(png: Uint8Array): string | Picture {
  try {
    const chunks = chunksOf(png);
    const ours = chunks.find(holdsMazeText);
    if (!ours) return pictureOf(decodeWithinLimits(png, chunks));
    const pieces = inflateUpTo(MAX_MAZE_BYTES, ours.data.subarray(MAZE_TEXT_PREFIX.length));
    if (!pieces) throw new InputError('the maze in this PNG unpacks to more than 20 MB.');
    return new TextDecoder().decode(joinBytes(pieces));
  } catch (error) {
    // The libraries report a damaged file with plain errors.
    throw error instanceof InputError ? error : new InputError(DAMAGED, { cause: error });
  }
}
