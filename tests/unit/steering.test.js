import fc from 'fast-check';
import { expect, test } from 'vitest';
import { AT_REST, steer, wishFor } from '../../src/engine/steering';
import { generateMaze } from '../../src/maze/generate';
import { isOpen, neighbour } from '../../src/maze/maze';
import { readMaze } from '../../src/maze/maze-text';

const [RIGHT, DOWN, LEFT, UP] = [0, 90, 180, 270];
const radians = (degrees) => (degrees * Math.PI) / 180;
const square = ({ row, column }) => ({ x: column, y: row });
const turned = (degrees) => {
  const [cos, sin] = [Math.cos(radians(degrees)), Math.sin(radians(degrees))];
  return ({ row, column }) => ({ x: column * cos - row * sin, y: column * sin + row * cos });
};

/** Dory's moves until she stops. `wishes` are in degrees, by the move before which they come. */
function swim(text, wishes, { pointOf = square, waitsAtForks = false } = {}) {
  const maze = readMaze(text.replaceAll(' ', ''));
  let [here, steering, moves] = [maze.dory, AT_REST, ''];
  while (moves.length < 30) {
    const wish = wishes[moves.length];
    if (wish !== undefined) steering = wishFor(steering, radians(wish));
    const move = steer({ maze, pointOf, waitsAtForks }, here, steering);
    if (!move.direction) break;
    [here, steering] = [neighbour(here, move.direction), move.steering];
    moves += move.direction[0].toUpperCase();
  }
  return moves;
}

const CROSSROADS = `
  ###.##
  D....N
  ###.##`;

test('Dory waits for the first wish, then keeps swimming straight on', () => {
  expect(swim(CROSSROADS, {})).toBe('');
  expect(swim(CROSSROADS, { 0: RIGHT })).toBe('RRRRR');
});

test('a turn pressed early is taken when it comes', () => {
  expect(swim(CROSSROADS, { 0: RIGHT, 1: DOWN })).toBe('RRRD');
});

test('from rest she swims to a turn that is just beside her, but not to a far one', () => {
  expect(swim('D..N\n#.##', { 0: DOWN })).toBe('RD');
  expect(swim(CROSSROADS, { 0: DOWN })).toBe('');
});

test('she turns round at once', () => {
  expect(swim(CROSSROADS, { 0: RIGHT, 2: LEFT })).toBe('RRLL');
});

test('a fling at any angle takes the nearest road on either side of it', () => {
  expect(swim(CROSSROADS, { 0: 70, 1: 55 })).toBe('RRRD');
  expect(swim(CROSSROADS, { 0: -70, 1: 35 })).toBe('RRRRR');
  expect(swim(CROSSROADS, { 0: RIGHT, 1: -125 })).toBe('RRRU');
});

test('she follows a hairpin bend, though it leads against the last wish', () => {
  expect(swim('D..\n##.\nN..', { 0: RIGHT, 1: RIGHT })).toBe('RRDDLL');
});

test('where the road ends in a T she waits to be told', () => {
  expect(swim('##.\nD..\n##N', { 0: RIGHT })).toBe('RR');
});

test('in a race she waits at each fork unless a turn is wished', () => {
  expect(swim(CROSSROADS, { 0: RIGHT }, { waitsAtForks: true })).toBe('RRR');
  expect(swim(CROSSROADS, { 0: RIGHT, 1: UP }, { waitsAtForks: true })).toBe('RRRU');
});

test('the stairs of a slanting road are one road, with its own bearing', () => {
  const stairs = `
    D.##
    #..#
    ##.N`;
  const pointOf = ({ row, column }) => ({ x: (row + column) / 2, y: (row + column) / 2 });
  expect(swim(stairs, { 0: DOWN }, { pointOf })).toBe('RDRDR');
  expect(swim(stairs, { 0: RIGHT, 3: UP }, { pointOf })).toBe('RDRLUL');
});

test('keys go by the real bearing, not by the grid', () => {
  const pointOf = turned(80);
  expect(swim(CROSSROADS, { 0: DOWN, 1: LEFT }, { pointOf })).toBe('RRRD');
});

test('on a diagonal street plan a key means the side road ahead before it means back', () => {
  const pointOf = turned(45);
  expect(swim(CROSSROADS, { 0: RIGHT, 1: LEFT }, { pointOf })).toBe('RRRD');
  expect(swim(CROSSROADS, { 0: RIGHT, 4: LEFT }, { pointOf })).toBe('RRRRLLLL');
});

test('there, the same key twice means back', () => {
  expect(swim(CROSSROADS, { 0: RIGHT, 1: LEFT, 2: LEFT }, { pointOf: turned(45) })).toBe('RRLL');
});

test('a key that lies between straight on and a turn takes the turn', () => {
  expect(swim(CROSSROADS, { 0: RIGHT, 1: DOWN }, { pointOf: turned(50) })).toBe('RRRD');
});

test('whatever is wished, she never swims into a wall', () => {
  const wishes = fc.array(fc.option(fc.integer({ min: 0, max: 359 })), { minLength: 40 });
  fc.assert(
    fc.property(fc.nat(), fc.nat(359), wishes, (seed, tilt, all) => {
      const maze = generateMaze('loops', { width: 11, height: 9 }, seed);
      let [here, steering] = [maze.dory, AT_REST];
      for (const wish of all) {
        if (wish !== null) steering = wishFor(steering, radians(wish));
        const move = steer({ maze, pointOf: turned(tilt) }, here, steering);
        steering = move.steering;
        if (move.direction) here = neighbour(here, move.direction);
        expect(isOpen(maze, here)).toBe(true);
      }
    }),
    { seed: 1, numRuns: 40 },
  );
});
