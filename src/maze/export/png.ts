import { zlibSync } from 'fflate';
import {
  chunksOf,
  holdsMazeText,
  joinBytes,
  MAZE_TEXT_PREFIX,
  SIGNATURE_BYTES,
  viewOf,
} from '../formats/png-chunks';
import type { Maze } from '../maze';
import { writeMaze } from '../maze-text';

/** Neither fast-png nor fflate exports its own. */
function crc32(bytes: Uint8Array): number {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc >>> 0;
}

function textChunk(text: string): Uint8Array {
  const encoder = new TextEncoder();
  const body = joinBytes([
    encoder.encode('zTXt'),
    MAZE_TEXT_PREFIX,
    zlibSync(encoder.encode(text)),
  ]);
  const chunk = joinBytes([new Uint8Array(4), body, new Uint8Array(4)]);
  viewOf(chunk).setUint32(0, body.length - 4);
  viewOf(chunk).setUint32(4 + body.length, crc32(body));
  return chunk;
}

/** The same picture with the maze's text in it, so that it reads back exactly. */
export function withMazeText(png: Uint8Array, maze: Maze): Uint8Array<ArrayBuffer> {
  const chunks = chunksOf(png).filter((chunk) => !holdsMazeText(chunk));
  const parts = chunks.map(({ whole }) => whole).toSpliced(-1, 0, textChunk(writeMaze(maze)));
  return joinBytes([png.subarray(0, SIGNATURE_BYTES), ...parts]);
}
