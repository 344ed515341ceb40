import { expect, test } from 'vitest';
import { readMaze } from '../../../src/maze/maze-text';
import { Playback } from '../../../src/ui/maze-view/playback.svelte';
import { run } from '../harness';
import { manualFrames } from './bench';

const MAZE = 'D..........N';
const NINE_MOVES = 'for (let i = 0; i < 9; i++) maze.moveRight();';

async function playing(code, changes = {}) {
  const frames = manualFrames();
  const playback = new Playback(readMaze(MAZE), frames.nextFrame);
  playback.load(playback.maze, { ...(await run(code, MAZE)), ...changes });
  playback.play();
  return { playback, frames };
}

test('a move takes half a second, and Pause lets it end and starts no other', async () => {
  const { playback, frames } = await playing(NINE_MOVES);
  expect(playback.beat).toBe(1);
  frames.pass(1750);
  expect(playback.beat).toBe(4);
  expect(playback.progress).toBeCloseTo(0.5);
  playback.pause();
  frames.pass(3000);
  expect([playback.beat, playback.progress, playback.atEnd]).toEqual([4, 1, false]);
  playback.play();
  frames.pass(3000);
  expect([playback.beat, playback.playing, playback.atEnd]).toEqual([9, false, true]);
});

test('a mark takes a quarter of the time of a move, and printing takes none', async () => {
  const { playback, frames } = await playing(
    'for (let i = 0; i < 9; i++) { maze.mark(0, i); console.log(i); }',
  );
  frames.pass(550);
  expect(playback.beat).toBe(5);
});

test('a tab that was hidden does not skip ahead', async () => {
  const { playback, frames } = await playing(NINE_MOVES);
  frames.pass(60_000, 60_000);
  expect([playback.beat, playback.progress]).toEqual([1, 0.5]);
});

test('play stops before each break, and goes on from there', async () => {
  const { playback, frames } = await playing('maze.moveRight();\n'.repeat(4), { breaks: [2, 4] });
  const stops = [1, 2, 3].map(() => {
    frames.pass(5000);
    const stop = [playback.step, playback.beat];
    playback.play();
    return stop;
  });
  expect(stops).toEqual([
    [2, 1],
    [4, 3],
    [null, 4],
  ]);
});

test('a longer recording plays on from where the view is', async () => {
  const { playback, frames } = await playing('maze.moveRight();');
  frames.pass(1000);
  playback.extend(await run(NINE_MOVES, MAZE));
  expect([playback.beat, playback.atEnd]).toEqual([1, false]);
  playback.play();
  expect(playback.beat).toBe(2);
});

test('going to a move shows what was printed after it', async () => {
  const { playback } = await playing('maze.moveRight(); console.log(1); maze.moveRight();');
  playback.seekBeat(1);
  expect([playback.beat, playback.events, playback.playing]).toEqual([1, 2, false]);
});

test('once it is disposed of, no frame moves it', async () => {
  const { playback, frames } = await playing(NINE_MOVES);
  playback.dispose();
  frames.pass(5000);
  expect([playback.beat, playback.progress]).toEqual([1, 0]);
});
