import fc from 'fast-check';
import { expect, test } from 'vitest';
import { generateMaze, GENERATORS } from '../../src/maze/generate';
import { countObstacles, isOpen, neighbour, squareOf } from '../../src/maze/maze';
import { readMaze, writeMaze } from '../../src/maze/maze-text';
import { shortestPath } from '../../src/maze/shortest-path';

function forAll(kind, check) {
  const size = fc.record({
    width: fc.integer({ min: 2, max: 24 }),
    height: fc.integer({ min: GENERATORS[kind].minHeight, max: 14 }),
  });
  const property = fc.property(size, fc.integer(), fc.nat(8), (...args) => {
    check(generateMaze(kind, ...args), args);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
}

// The kinds with a least width are the games' own, which have no Nemo.
const WITH_NEMO = Object.keys(GENERATORS).filter((kind) => !GENERATORS[kind].minWidth);

test.each(WITH_NEMO)('%s mazes can be solved, saved, and made again', (kind) => {
  forAll(kind, (maze, args) => {
    expect(shortestPath(maze)).toBeGreaterThan(0);
    expect(readMaze(writeMaze(maze))).toEqual(maze);
    expect(generateMaze(kind, ...args)).toEqual(maze);
  });
});

test('the dodging rule leads to Nemo past single obstacles, and the first maze has one', () => {
  forAll('obstacles', (maze, [, , variant]) => {
    let dory = maze.dory;
    while (dory.column < maze.width - 1) {
      dory = neighbour(dory, isOpen(maze, neighbour(dory, 'right')) ? 'right' : 'up');
      expect(isOpen(maze, dory)).toBe(true);
    }
    expect(dory).toEqual(maze.nemo);
    if (variant === 0) expect(countObstacles(maze)).toBe(1);
  });
});

/** In connected water, each link beyond those of a tree closes one loop. */
function countLoops(maze) {
  const water = [...maze.tiles].map((_, i) => squareOf(maze, i)).filter((s) => isOpen(maze, s));
  const links = water.flatMap((s) =>
    ['right', 'down'].filter((d) => isOpen(maze, neighbour(s, d))),
  );
  return links.length - water.length + 1;
}

test('a Prim maze has no loop, and a maze with loops has', () => {
  forAll('prim', (maze) => expect(countLoops(maze)).toBe(0));
  expect(countLoops(generateMaze('loops', { width: 9, height: 9 }, 1))).toBeGreaterThan(1);
});

test('the shortest path goes around, or is null', () => {
  expect(shortestPath(readMaze('DSN\n...'))).toBe(4);
  expect(shortestPath(readMaze('DSN\n.J.'))).toBeNull();
});
