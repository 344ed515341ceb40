import fc from 'fast-check';
import { expect, test } from 'vitest';
import { worldAfter } from '../../src/engine/route';
import { generateMaze } from '../../src/maze/generate';
import { isOpen } from '../../src/maze/maze';
import { readMaze } from '../../src/maze/maze-text';
import { Player, Recorded } from '../../src/ui/games/pilots';
import { Play } from '../../src/ui/games/play';
import { slideTo, stageFor } from '../../src/ui/games/stage';

const [RIGHT, DOWN, LEFT] = [0, Math.PI / 2, Math.PI];
const pointOf = ({ row, column }) => ({ x: column, y: row });
const COMB = readMaze('D......\n##.#.##\n##...#N');

function byHand(maze, { game, waitsAtForks } = {}) {
  const player = new Player({ maze, pointOf, waitsAtForks });
  const play = new Play({ maze, game }, player);
  const press = (bearing) => {
    player.wish(bearing);
    if (player.mayTakeBack) play.reconsider();
  };
  return { player, play, press };
}

test('a turn pressed just after its corner still counts, and Dory does not jump', () => {
  const { play, press } = byHand(COMB);
  press(RIGHT);
  play.advance(2.25);
  const before = play.view.dory;
  press(DOWN);
  expect(play.view.dory).toEqual(before);
  play.advance(0.75);
  expect(play.world.dory).toEqual({ row: 1, column: 2 });
});

test('a turn pressed well after one corner is for the next', () => {
  const { play, press } = byHand(COMB);
  press(RIGHT);
  play.advance(2.75);
  press(DOWN);
  play.advance(2.25);
  expect(play.world.dory).toEqual({ row: 1, column: 4 });
});

test('a second quick press does not take back the turn before it', () => {
  const { play, press } = byHand(COMB);
  press(RIGHT);
  play.advance(1.5);
  press(DOWN);
  play.advance(0.75);
  press(RIGHT);
  play.advance(0.75);
  expect(play.world.dory).toEqual({ row: 1, column: 2 });
});

test('turning round does not wait for the next square', () => {
  const { play, press } = byHand(COMB);
  press(RIGHT);
  play.advance(1.25);
  press(LEFT);
  play.advance(0.75);
  expect(play.world.dory).toEqual({ row: 0, column: 0 });
});

test('a key carries Dory through forks only while it is down', () => {
  const { player, play, press } = byHand(COMB, { waitsAtForks: true });
  press(RIGHT);
  player.held = RIGHT;
  play.advance(3.5);
  player.held = null;
  play.advance(5);
  expect(play.world.dory).toEqual({ row: 0, column: 4 });
});

test('time stops at a catch, and Dory then waits to be steered', () => {
  const maze = readMaze('D*******H*');
  const { play, press } = byHand(maze, { game: { kind: 'chase', seed: 1, level: 1 } });
  press(RIGHT);
  expect(play.advance(100).at(-1).lives).toBe(2);
  play.advance(2);
  expect(play.world.dory).toEqual(maze.dory);
});

test("a controller's game is the same at any frame rate", () => {
  const moves = fc.string({ unit: fc.constantFrom(...'LRUDw'), maxLength: 60 });
  fc.assert(
    fc.property(fc.nat(), moves, fc.integer({ min: 1, max: 30 }), (seed, letters, frames) => {
      const maze = generateMaze('prim', { width: 9, height: 7 }, seed);
      const level = { maze, game: { kind: 'race', rival: 'explorer', pace: 0.6 } };
      const [whole, inParts] = [0, 1].map(() => new Play(level, new Recorded(letters)));
      whole.advance(1000);
      while (inParts.world.outcome === 'playing') {
        inParts.advance(3 / frames);
        expect(isOpen(maze, inParts.view.dory.to)).toBe(true);
      }
      expect(inParts.world).toEqual(whole.world);
    }),
    { seed: 1, numRuns: 25 },
  );
});

test('a phone closes in on Dory in a large town, and shows all of it when asked', () => {
  const [town, phone] = [
    { width: 61, height: 41 },
    { width: 370, height: 450 },
  ];
  expect(stageFor(town, phone, false)).toMatchObject(phone);
  const close = stageFor(town, phone, true);
  expect(slideTo(close, phone, { x: 0, y: 0 })).toEqual({ x: 0, y: 0 });
  expect(slideTo(close, phone, { x: 61, y: 41 }).x).toBe(phone.width - close.width);
});

test('a controller that turns and goes forward plays as it does in a lesson', () => {
  const maze = readMaze('D..\n..N\nwall right: 0,0');
  const level = { maze, game: { kind: 'race', rival: 'explorer', pace: 0.1 } };
  const [moves, paints] = ['r>D\u0100<RR', ['red']];
  const play = new Play(level, new Recorded(moves, paints));
  play.advance(1.5);
  expect(play.view.dory.turnsTo).toBe('down');
  play.advance(100);
  expect(play.world.outcome).toBe('won');
  expect(play.world).toEqual(worldAfter(level, moves, paints));
});
