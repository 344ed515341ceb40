import { crc32 } from 'node:zlib';
import { decode, encode } from 'fast-png';
import { zlibSync } from 'fflate';
import { expect, test } from 'vitest';
import { withMazeText } from '../../../src/maze/export/png';
import { mazeToSvg } from '../../../src/maze/export/svg';
import { generateMaze } from '../../../src/maze/generate';
import { readMaze } from '../../../src/maze/maze-text';
import { load, rows } from './importing';

const MAZE = '#D##### #...#.# ###.#.# #.....# #####N#';
const SQUARES = MAZE.split(' ');

/** `size` gives the pixels of each row or column of squares. */
function picture({ size = () => 1, margin = 0, wall = [0], water = [255], depth = 8 } = {}) {
  const paper = Array(margin).fill(-1);
  const spread = (count) => [
    ...paper,
    ...Array.from({ length: count }, (_, at) => Array(size(at)).fill(at)).flat(),
    ...paper,
  ];
  const [xs, ys] = [spread(SQUARES[0].length), spread(SQUARES.length)];
  const samples = ys.flatMap((y) => xs.flatMap((x) => (SQUARES[y]?.[x] === '#' ? wall : water)));
  const data = (depth === 16 ? Uint16Array : Uint8Array).from(samples);
  return encode({ width: xs.length, height: ys.length, channels: wall.length, depth, data });
}

function chunk(type, data) {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  bytes.writeUInt32BE(data.length);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

function greyPng(width, height, depth, pixels, ...more) {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, depth, 0, 0, 0, 0]);
  header.writeUInt32BE(width, 0);
  header.writeUInt32BE(height, 4);
  const chunks = [chunk('IHDR', header), ...more, chunk('IDAT', zlibSync(pixels))];
  return Buffer.concat([picture().subarray(0, 8), ...chunks, chunk('IEND', Buffer.alloc(0))]);
}

test.each([
  ['a pixel a square', {}],
  ['several pixels a square', { size: () => 6 }],
  ['a white margin', { size: () => 6, margin: 5 }],
  ['a resized picture', { size: (at) => (at % 3 ? 7 : 8) }],
  ['thin walls', { size: (at) => (at % 2 ? 14 : 2), margin: 3 }],
  ['off-white colour', { wall: [20, 20, 40], water: [250, 245, 230] }],
  ['a see-through background', { wall: [0, 0, 0, 255], water: [0, 0, 0, 0] }],
  ['16 bits', { wall: [900], water: [60_000], depth: 16 }],
])('a PNG with %s', (_, options) => {
  expect(rows(picture(options))).toBe(MAZE);
});

test('a PNG of one bit a pixel', () => {
  const lines = SQUARES.flatMap((row) => [
    0,
    parseInt(
      `${row}#`.replace(/./g, (each) => Number(each !== '#')),
      2,
    ),
  ]);
  expect(rows(greyPng(7, 5, 1, Uint8Array.from(lines)))).toBe(MAZE);
});

test('a PNG that is too large, unpacks past its size or is no maze is refused', () => {
  const zeros = new Uint8Array(21_000_000);
  const text = chunk('zTXt', Buffer.concat([Buffer.from('dorys-maze\0\0'), zlibSync(zeros)]));
  expect(() => load(greyPng(50_000, 50_000, 8, new Uint8Array(1)))).toThrow('too large');
  expect(() => load(greyPng(3, 3, 8, zeros))).toThrow('damaged');
  expect(() => load(greyPng(1, 1, 8, new Uint8Array(2), text))).toThrow('20 MB');
  expect(() => load(greyPng(2049, 1, 8, new Uint8Array(2050)))).toThrow('2,048 squares wide');
  expect(() => load(picture({ wall: [255, 0, 0], water: [0, 0, 255] }))).toThrow('black walls');
  expect(() => load(picture().subarray(0, 50))).toThrow('damaged');
});

test('a PNG stays sound with a maze in it, and holds only the latest', () => {
  const png = withMazeText(withMazeText(picture(), readMaze('D.N')), readMaze('DSJN'));
  expect(decode(png, { checkCrc: true }).width).toBe(7);
  expect(rows(png)).toBe('DSJN');
});

test('an SVG needs no font, and a large one stays near the size of its text', () => {
  expect(mazeToSvg(readMaze('D#SJ*OHN'))).not.toContain('<text');
  const large = generateMaze('prim', { width: 301, height: 301 }, 1);
  const svg = mazeToSvg(large);
  expect(svg.length).toBeLessThan(large.tiles.length * 1.5);
  expect(load(svg).maze).toEqual(large);
});
