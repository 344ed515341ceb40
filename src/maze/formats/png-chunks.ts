import { Unzlib } from 'fflate';

export interface Chunk {
  type: string;
  data: Uint8Array;
  /** With its length, type and checksum. */
  whole: Uint8Array;
}

export const SIGNATURE_BYTES = 8;

/** Starts the zTXt chunk in which our exports carry their maze: keyword, end mark, method 0. */
export const MAZE_TEXT_PREFIX = new TextEncoder().encode('dorys-maze\0\0');

/** Deflate shrinks at most 1,032 to 1, so a slice unpacks to about 4 MB at most. */
const SLICE_BYTES = 4096;

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

export function joinBytes(parts: Uint8Array[]): Uint8Array<ArrayBuffer> {
  const joined = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  let offset = 0;
  for (const part of parts) {
    joined.set(part, offset);
    offset += part.length;
  }
  return joined;
}

/** Throws a RangeError where the file is cut short. */
export function chunksOf(png: Uint8Array): Chunk[] {
  const chunks: Chunk[] = [];
  const view = viewOf(png);
  for (let start = SIGNATURE_BYTES; chunks.at(-1)?.type !== 'IEND';) {
    const end = start + 12 + view.getUint32(start);
    const type = String.fromCharCode(...png.subarray(start + 4, start + 8));
    chunks.push({ type, data: png.subarray(start + 8, end - 4), whole: png.subarray(start, end) });
    start = end;
  }
  return chunks;
}

export function holdsMazeText({ type, data }: Chunk): boolean {
  return type === 'zTXt' && MAZE_TEXT_PREFIX.every((byte, at) => data[at] === byte);
}

/** The unpacked pieces, or null as soon as they come to more than `most` bytes. */
export function inflateUpTo(most: number, packed: Uint8Array): Uint8Array[] | null {
  const pieces: Uint8Array[] = [];
  let size = 0;
  const stream = new Unzlib((piece) => {
    pieces.push(piece);
    size += piece.length;
  });
  for (let start = 0; start < packed.length; start += SLICE_BYTES) {
    stream.push(packed.subarray(start, start + SLICE_BYTES), start + SLICE_BYTES >= packed.length);
    if (size > most) return null;
  }
  return pieces;
}
