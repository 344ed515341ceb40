import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { encode } from 'fast-png';
import { expect, test } from 'vitest';
import { generateMaze } from '../../../src/maze/generate';
import { load, rows } from './importing';

const fixture = (name) => readFileSync(`tests/fixtures/mazes/${name}`);
const RUNS = { seed: 1, numRuns: 40, endOnFailure: true };

/** A walled maze with a gap at the top and one at the bottom, as rows of # and . */
function mazeOf({ cellsAcross, cellsDown, seed }) {
  const [width, height] = [2 * cellsAcross + 1, 2 * cellsDown + 1];
  const tiles = [...generateMaze('prim', { width, height }, seed).tiles];
  tiles[1] = tiles[tiles.length - 2] = '.';
  return tiles.join('').match(new RegExp(`.{${width}}`, 'g'));
}

/** `sizeOf(index, axis)` gives the pixels of each column and row, which need not be whole. */
function draw(maze, sizeOf, { margin = 0, isSmooth, isSeeThrough, frame, hasTicks } = {}) {
  const [xs, ys] = [maze[0].length, maze.length].map((count, axis) => {
    const ends = [margin];
    for (let at = 0; at < count; at++) ends.push(ends[at] + sizeOf(at, axis));
    return ends;
  });
  const [width, height] = [xs, ys].map((ends) =>
    (isSmooth ? Math.ceil : Math.round)(ends.at(-1) + margin),
  );
  const ink = new Float32Array(width * height);
  function fill(...sides) {
    const [left, top, right, bottom] = isSmooth ? sides : sides.map(Math.round);
    const cover = (at, from, to) => Math.min(at + 1, to) - Math.max(at, from);
    for (let y = Math.floor(top); y < Math.min(height, bottom); y++) {
      for (let x = Math.floor(left); x < Math.min(width, right); x++)
        ink[y * width + x] += cover(x, left, right) * cover(y, top, bottom);
    }
  }
  maze.forEach((row, y) =>
    [...row].forEach((tile, x) => tile === '#' && fill(xs[x], ys[y], xs[x + 1], ys[y + 1])),
  );
  if (frame !== undefined) {
    const [near, right, bottom] = [margin - frame - 1, xs.at(-1) + frame, ys.at(-1) + frame];
    for (const x of [near, right]) fill(x, near, x + 1, bottom + 1);
    for (const y of [near, bottom]) fill(near, y, right + 1, y + 1);
    for (let x = near + 7; hasTicks && x < right; x += 31) fill(x, bottom, x + 1, bottom + 5);
  }
  const data = new Uint8Array(2 * ink.length);
  ink.forEach((each, at) => {
    const level = Math.round(255 * Math.min(1, each));
    data.set(isSeeThrough ? [0, level] : [255 - level, 255], 2 * at);
  });
  return encode({ width, height, channels: 2, data });
}

function wallsIn(png, answers) {
  const { maze, preview, picture } = load(png, answers);
  const { tiles, width } = maze ?? preview;
  return picture ? 'asks' : tiles.match(new RegExp(`.{${width}}`, 'g'));
}

const between = (min, max) => fc.integer({ min: min * 100, max: max * 100 }).map((n) => n / 100);
const anyMaze = fc
  .record({
    cellsAcross: fc.integer({ min: 4, max: 14 }),
    cellsDown: fc.integer({ min: 4, max: 10 }),
    seed: fc.nat(),
  })
  .map(mazeOf);
const anyLook = fc.record({
  margin: fc.oneof(fc.constant(0), between(1, 30)),
  isSmooth: fc.boolean(),
  isSeeThrough: fc.boolean(),
});
const holds = (...args) => fc.assert(fc.property(...args), RUNS);

test.each([
  'resized.png',
  'framed-plot.png',
  'canvas-lines.png',
  'blurred.png',
  'plot.png',
  'route.png',
  'squared.png',
  'titled.png',
  'json-array.txt',
  'python-list.txt',
])('%s is the maze that it shows', (name) =>
  expect(rows(fixture(name))).toBe(rows(fixture('expected.txt'))),
);

test('squares are found at any scale, stretched or not', () =>
  holds(
    anyMaze,
    between(4, 20),
    fc.constantFrom(1, 1, 1.3),
    anyLook,
    (maze, side, stretch, look) => {
      expect(wallsIn(draw(maze, (_, axis) => side * (axis ? 1 : stretch), look))).toEqual(maze);
    },
  ));

test('lines are found at any thickness', () =>
  holds(anyMaze, between(1, 5), between(8, 30), anyLook, (maze, line, cell, look) => {
    expect(wallsIn(draw(maze, (at) => (at % 2 ? cell : line), look))).toEqual(maze);
  }));

test("a plot's frame and ticks are left out", () =>
  holds(
    anyMaze,
    between(9, 20),
    fc.constantFrom(0, 5, 13),
    fc.boolean(),
    anyLook,
    (maze, side, frame, hasTicks, look) => {
      const png = draw(maze, () => side, { ...look, margin: look.margin + 22, frame, hasTicks });
      expect(wallsIn(png)).toEqual(maze);
    },
  ));

test('a picture too fine or too faint to read is asked about, and never misread', () =>
  holds(anyMaze, between(0.5, 2.5), between(5, 12), anyLook, (maze, line, cell, look) => {
    const png = draw(maze, (at) => (at % 2 ? cell : line), { ...look, isSmooth: true });
    expect([maze, 'asks']).toContainEqual(wallsIn(png));
  }));

test('uneven squares and lines are asked about, or else read right', () =>
  holds(
    anyMaze,
    fc.boolean(),
    fc.array(between(-4, 4), { minLength: 58, maxLength: 58 }),
    (maze, isThin, shifts) => {
      const sizeOf = (at, axis) => (isThin && at % 2 === 0 ? 3 : 16 + shifts[2 * at + axis]);
      expect([maze, 'asks']).toContainEqual(wallsIn(draw(maze, sizeOf, { margin: 6 })));
    },
  ));

const MAZE = String(fixture('expected.txt')).replace(/[DN]/g, '.').trim().split('\n');
const wobble = (at) => [0, 8, 7, 2, -8, -7, -2][at % 7];

test.each([
  ['squares', (at) => 18 + wobble(at), { rows: 15, columns: 21 }],
  ['lines', (at) => (at % 2 ? 30 + wobble(at) : 2), { rows: 7, columns: 10 }],
  ['lines counted as squares', (at) => (at % 2 ? 30 + wobble(at) : 2), { rows: 15, columns: 21 }],
])('uneven %s are read once their rows and columns are given', (_, sizeOf, size) => {
  const png = draw(MAZE, sizeOf, { margin: 9 });
  expect(rows(png)).toContain('No regular grid was found');
  expect(wallsIn(png, { size })).toEqual(MAZE);
  expect(rows(png, { size: { rows: 11, columns: 16 } })).toContain(
    'do not fit 11 rows and 16 columns',
  );
});

test('no size, however wrong, opens a way through a wall', () => {
  const parted = MAZE.with(4, '#'.repeat(21));
  for (const sizeOf of [() => 8, (at) => (at % 2 ? 14 : 1)]) {
    const png = draw(parted, sizeOf);
    for (let down = 3; down < 18; down += 2) {
      for (let across = 3; across < 24; across += 2) {
        const walls = wallsIn(png, { size: { rows: down, columns: across } });
        if (walls === 'asks') continue;
        const reached = new Set([...walls[0]].flatMap((tile, x) => (tile === '.' ? `0,${x}` : [])));
        for (const square of reached) {
          const [y, x] = square.split(',').map(Number);
          expect(y).toBeLessThan(walls.length - 1);
          for (const [row, column] of [
            [y + 1, x],
            [y - 1, x],
            [y, x + 1],
            [y, x - 1],
          ])
            if (walls[row]?.[column] === '.') reached.add(`${row},${column}`);
        }
      }
    }
  }
});
