import { expect, test } from 'vitest';
import { readMaze } from '../../src/maze/maze-text';
import { recordSteps } from '../../src/ui/lesson/walkthrough-recording';
import { poseOf } from '../../src/ui/maze-view/pose';
import { Scene } from '../../src/ui/maze-view/scene';
import { describeInScene, describeLastMove } from '../../src/ui/narration/narrate';

function sceneOf(text, moves) {
  const maze = readMaze(text);
  return new Scene(maze, recordSteps(maze, [{ marks: [], moves }]));
}

test('going back puts the pearls back and takes the trail away', () => {
  const scene = sceneOf('D**.N', 'RRR');
  const second = () => describeInScene(scene, { row: 0, column: 2 }, []);
  scene.seek(3);
  expect(second()).toBe('row 0, column 2: water, on her trail');
  scene.seek(1);
  expect(second()).toBe('row 0, column 2: pearl');
  expect(describeLastMove(scene)).toBe('Move 1: right, to row 0, column 1.');
});

test('a bump turns Dory, and she bounces back to her square', () => {
  const scene = sceneOf('#D.N', 'L').seek(1);
  expect(describeLastMove(scene)).toBe('Bump 1: wall left of row 0, column 1.');
  expect(poseOf(scene, 0.5).x).toBeLessThan(1.5);
  expect(poseOf(scene, 1)).toEqual({ x: 1.5, y: 0.5, flip: -1, pitch: 0 });
});
