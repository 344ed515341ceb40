import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DIRECTIONS, indexOf, isOpen, neighbour, squareOf } from '../../src/maze/maze';
import { readMaze, writeMaze } from '../../src/maze/maze-text';
import { shortestPath } from '../../src/maze/shortest-path';
import { distanceToLine } from '../../src/maze/streets/line';
import { makeTown } from '../../src/maze/streets/make-town';
import { boxOf } from '../../src/maze/streets/mercator';
import { readTown, writeTown } from '../../src/maze/streets/town-file';
import { lengthBetween, pointAlong } from '../../src/maze/town';
import { townOfMaze } from '../../src/maze/town-of-maze';
import { drawnTowns } from '../../src/maze/towns';

const VIEW = { left: 10, top: -50, width: 0.04, height: 0.025 };
const make = (streets, lanes = []) =>
  makeTown({ name: 'Test', attribution: '', isOnEarth: true, streets, lanes, view: VIEW });

/** Two sets of parallel roads across the view. Lengths are in thousandths of a degree. */
function roads({ gap = 5, turn = 0, skew = 0, sway = 0, shift = 0 }) {
  const steps = (step) => Array.from({ length: 60 / step + 1 }, (_, at) => at * step - 30);
  return [turn, turn + Math.PI / 2 + skew].flatMap((angle) =>
    steps(gap).map((aside) =>
      steps(1.5).map((along) => {
        const off = aside + shift + sway * Math.sin(along / 3);
        return {
          x: VIEW.left + (20 + along * Math.cos(angle) - off * Math.sin(angle)) / 1000,
          y: VIEW.top + (12 + along * Math.sin(angle) + off * Math.cos(angle)) / 1000,
        };
      }),
    ),
  );
}

const openSquares = ({ maze }) =>
  Array.from(maze.tiles, (_, at) => squareOf(maze, at)).filter((square) => isOpen(maze, square));
const exits = ({ maze }, square) =>
  DIRECTIONS.map((way) => neighbour(square, way)).filter((next) => isOpen(maze, next));
const moves = (town) =>
  openSquares(town).flatMap((from) => exits(town, from).map((to) => [from, to]));

function expectPlayable(town) {
  const { maze } = town;
  expect(maze.tiles).not.toMatch(new RegExp(`[^#]{2}.{${maze.width - 2}}[^#]{2}`));
  const reached = new Set([indexOf(maze, maze.dory)]);
  for (const at of reached) {
    for (const next of exits(town, squareOf(maze, at))) reached.add(indexOf(maze, next));
  }
  expect(reached.size).toBe(openSquares(town).length);
  expect(readTown(writeTown(town))).toEqual(town);
  expect(readMaze(writeMaze(maze))).toEqual(maze);
}

/** In squares: the farthest that anybody strays from the roads that the town was made of. */
function strayOf(town, real) {
  const box = boxOf(town.bounds);
  const side = box.width / town.maze.width;
  const inSquares = real.map((line) =>
    line.map(({ x, y }) => ({ x: (x - box.left) / side, y: (y - box.top) / side })),
  );
  const strays = moves(town).map(([from, to]) => {
    const point = pointAlong(town, from, to, 0.3);
    return Math.min(...inSquares.map((line) => distanceToLine(point, line)));
  });
  return Math.max(...strays);
}

describe('a town made of roads', { timeout: 60_000 }, () => {
  test('is one network, one square wide, where nobody leaves the road', () => {
    const number = (min, max) => fc.double({ min, max, noNaN: true });
    const plans = fc.record({
      gap: fc.constantFrom(3, 4, 5, 6),
      turn: number(0, Math.PI),
      skew: number(-0.6, 0.6),
      sway: number(0, 1.2),
      shift: number(0, 3),
    });
    const holds = (plan) => {
      const { town } = make(roads(plan));
      expectPlayable(town);
      expect(strayOf(town, roads(plan))).toBeLessThan(0.1);
    };
    fc.assert(fc.property(plans, holds), { seed: 1, numRuns: 15 });
  });

  test('can be played, or is refused, however tangled the roads', () => {
    const point = fc.record({ x: fc.nat(80), y: fc.nat(50) });
    const lines = fc.array(fc.array(point, { maxLength: 4 }), { maxLength: 30, size: 'max' });
    const holds = (scribbles) => {
      const real = scribbles.map((line) =>
        line.map(({ x, y }) => ({ x: VIEW.left + x / 2000, y: VIEW.top + y / 2000 })),
      );
      const { town } = make(real);
      if (!town) return;
      expectPlayable(town);
      expect(strayOf(town, real)).toBeLessThan(0.17);
    };
    fc.assert(fc.property(lines, holds), { seed: 1, numRuns: 25 });
  });

  test('gives a slanting road its real bearing and length', () => {
    const { town } = make(roads({ turn: Math.PI / 4, gap: 6 }));
    const slants = moves(town).filter((move) => {
      const [a, b] = [0, 1].map((part) => pointAlong(town, ...move, part));
      return Math.abs(Math.sin(2 * Math.atan2(b.y - a.y, b.x - a.x))) > 0.99;
    });
    expect(slants.length / moves(town).length).toBeGreaterThan(0.85);
    const lengths = slants.map((move) => lengthBetween(town, ...move)).sort();
    expect(lengths[lengths.length >> 1]).toBeLessThan(0.95);
  });

  test('is the same each time', () => {
    expect(make(roads({ turn: 1, sway: 1 }))).toEqual(make(roads({ turn: 1, sway: 1 })));
  });

  test('has one corridor for the two sides of an avenue, and for a road given twice', () => {
    const count = (streets) => openSquares(make(streets).town).length;
    const single = roads({ gap: 7.5 });
    expect(count([...single, ...roads({ gap: 7.5, shift: 0.4 })])).toBeLessThan(
      1.6 * count(single),
    );
    expect(count([...single, ...single])).toBeLessThan(1.6 * count(single));
  });

  test('is refused where roads are too few or too many', () => {
    expect(make([]).kind).toBe('too-few');
    expect(make(roads({ gap: 30 })).kind).toBe('too-few');
    expect(make(roads({ gap: 1 })).kind).toBe('too-many');
  });

  test('uses lanes only where streets are too few', () => {
    expect(make([], roads({})).kind).toBe('town');
    expect(make(roads({}), roads({ turn: 1 }))).toEqual(make(roads({})));
  });
});

test.each(drawnTowns())('$name has no dead end, and gives Dory a head start', (town) => {
  expectPlayable(town);
  const { maze } = town;
  expect(openSquares(town).filter((square) => exits(town, square).length < 2)).toEqual([]);
  expect(maze.tiles.match(/O/g)).toHaveLength(4);
  for (const { index } of maze.tiles.matchAll(/H/g)) {
    expect(shortestPath({ ...maze, nemo: squareOf(maze, index) })).toBeGreaterThan(20);
  }
});

describe('a maze as a town', () => {
  const gridOf = (text) => writeMaze(townOfMaze(readMaze(text), 'Test').maze);

  test('gets pearls and a hunter where Dory can reach', () => {
    expect(gridOf('D..S.\n.#N#.')).toBe('D**S.\n*#H#.\n');
  });

  test('keeps its own, unless they are walled off', () => {
    expect(gridOf('D.*H#*')).toBe('D.*H#.\n');
  });

  test('is refused if it is cramped or huge', () => {
    expect(() => gridOf('D#N')).toThrow('no room');
    expect(() => gridOf(`D${'.'.repeat(100)}N`)).toThrow('at most 101 by 101');
  });
});
