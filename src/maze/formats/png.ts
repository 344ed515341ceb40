import { decode, type DecodedPng } from 'fast-png';
import { InputError } from '../input-error';
import { MAX_MAZE_BYTES } from './limits';
import type { Picture } from './picture';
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

type Shade = 'dark' | 'light' | 'coloured';

/** Each from 0 to 255. What is see-through shows white paper. */
function shadeOf(red: number, green: number, blue: number, alpha = 255): Shade {
  if (alpha < 128) return 'light';
  if (Math.max(red, green, blue) - Math.min(red, green, blue) > 100) return 'coloured';
  return red + green + blue < 3 * 128 ? 'dark' : 'light';
}

function shadeReader(image: DecodedPng): (x: number, y: number) => Shade {
  const { width, depth, channels, data, palette, transparency } = image;
  const rowLength = depth < 8 ? Math.ceil((width * depth) / 8) : width * channels;
  const most = 2 ** depth - 1;
  const scale = 255 / most;
  const shades = palette?.map(([red, green, blue, alpha]) => shadeOf(red!, green!, blue!, alpha));
  const sample = (x: number, y: number, channel: number): number =>
    depth < 8
      ? (data[y * rowLength + ((x * depth) >> 3)]! >> (8 - depth - ((x * depth) & 7))) & most
      : data[y * rowLength + x * channels + channel]!;
  return (x, y) => {
    const first = sample(x, y, 0);
    if (shades && channels === 1) return shades[first] ?? 'light';
    if (transparency?.every((value, channel) => value === sample(x, y, channel))) return 'light';
    const green = channels > 2 ? sample(x, y, 1) : first;
    const blue = channels > 2 ? sample(x, y, 2) : first;
    const alpha = channels % 2 ? most : sample(x, y, channels - 1);
    return shadeOf(first * scale, green * scale, blue * scale, alpha * scale);
  };
}

/** A little colour, such as a drawn route or a start mark, counts as water. */
function pictureOf(image: DecodedPng): Picture {
  const { width, height } = image;
  const shadeAt = shadeReader(image);
  const dark = new Uint8Array(width * height);
  const counts = { dark: 0, light: 0, coloured: 0 };
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const shade = shadeAt(x, y);
      counts[shade]++;
      if (shade === 'dark') dark[y * width + x] = 1;
    }
  }
  if (counts.dark === 0 || counts.coloured > counts.dark) {
    throw new InputError('this picture is not a maze of black walls on white. Redraw it that way.');
  }
  return { width, height, dark };
}

/** The maze's text if the PNG is one of our exports, or else its black and white pixels. */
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
