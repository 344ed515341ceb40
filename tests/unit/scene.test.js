import { expect, test } from 'vitest';
import { withValue } from '../../src/engine/sparse';
import { readMaze } from '../../src/maze/maze-text';
import { ABILITY_NAMES } from '../../src/program/abilities';
import { budgetFor } from '../../src/program/limits';
import { Recorder } from '../../src/program/recorder';
import { recordSteps } from '../../src/course/walkthrough';
import { forEachChange } from '../../src/ui/maze-view/changed-indexes';
import { extrasOf } from '../../src/ui/maze-view/extras';
import { poseOf } from '../../src/ui/maze-view/pose';
import { Scene } from '../../src/ui/maze-view/scene';
import { describeInScene, describeLastMove } from '../../src/ui/narration/narrate';
import { describeCast, describeTarget, describeThings } from '../../src/ui/narration/summary';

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

const [TAKE, PUT] = [{ kind: 'take' }, { kind: 'put' }];
const turn = (side) => ({ kind: 'turn', side });
const build = (side) => ({ kind: 'build', side });
const paint = (color) => ({ kind: 'paint', color });

function sceneDoing(text, actions) {
  const maze = readMaze(text);
  const recorder = new Recorder({ maze, input: [], budget: budgetFor(maze) });
  for (const action of actions) recorder.act(action);
  return new Scene(maze, recorder.take());
}

test('each action on the spot is told, and so is its failure', () => {
  const told = [
    [PUT, 'Action 1: no shell to put down. Her bag is empty.'],
    [TAKE, 'Action 2: took a shell. 0 shells here. Her bag holds 1 shell.'],
    [TAKE, 'Action 3: there is no shell here to take.'],
    [PUT, 'Action 4: put down a shell. 1 shell here. Her bag is empty.'],
    [turn('left'), 'Action 5: turned left, and faces up.'],
    [paint('red'), 'Action 6: painted her square red.'],
    [paint(''), 'Action 7: wiped her square.'],
    [build('right'), 'Action 8: built a thin wall on the right.'],
    [build('right'), 'Action 9: could not build a thin wall on the right.'],
    ['right', 'Bump 1: thin wall right of row 0, column 0.'],
    ['down', 'Move 1: down, to row 1, column 0, 2 shells.'],
  ];
  const scene = sceneDoing(
    'D.\n..\nshells 1: 0,0\nshells 2: 1,0',
    told.map(([action]) => action),
  );
  expect(told.map((_, index) => describeLastMove(scene.seek(index + 1)))).toEqual(
    told.map(([, words]) => words),
  );
});

test('going back shows the same shells, paint, walls and failures as going forward did', () => {
  const round = [paint('red'), TAKE, PUT, TAKE, build('down'), paint('blue'), turn('left')];
  const actions = Array(20).fill(round).flat();
  const scene = sceneDoing('D.\n..\nshells 3: 0,0', actions);
  const at = (events) => [describeInScene(scene.seek(events), scene.maze.dory, []), scene.deed];
  const positions = actions.map((_, index) => index);
  const forward = positions.map(at);
  expect(forward[6][0]).toBe(
    'row 0, column 0: Dory, facing right, 2 shells, painted blue, thin wall below',
  );
  expect(positions.toReversed().map(at).reverse()).toEqual(forward);
});

test('a turn goes the way that she was told, from every heading', () => {
  for (const [side, sign] of [
    ['left', -1],
    ['right', 1],
  ]) {
    const scene = sceneDoing('D.', Array(4).fill(turn(side)));
    for (const events of [1, 2, 3, 4]) {
      const [from, half] = [0, 0.5].map((part) => poseOf(scene.seek(events), part, true).pitch);
      expect(half - from).toBeCloseTo((sign * Math.PI) / 4);
    }
  }
});

test('the heading and the bag show only where they matter', () => {
  const said = (text, actions, abilities) => {
    const scene = sceneDoing(text, actions);
    return describeCast(scene, extrasOf(scene, abilities));
  };
  const plain = 'Dory is at row 0, column 0';
  expect(said('DN', [], ABILITY_NAMES)).toBe(`${plain}. Nemo is at row 0, column 1.`);
  expect(said('D.', [], ['forward'])).toBe(`${plain}, facing right.`);
  expect(said('D.', [turn('left'), TAKE])).toBe(`${plain}, facing right. Her bag is empty.`);
  expect(said('D.\nfacing: up\nbag: endless', [])).toBe(`${plain}, facing up. Her bag is endless.`);
});

test('a target is told only as far as it counts', () => {
  const maze = readMaze('D.\n..\nshells 2: 0,1 1,1\npaint red: 1,0\nwall down: 0,0');
  expect(describeThings(maze)).toBe(
    'The maze starts with 4 shells in 2 piles, 1 painted square, 1 thin wall.',
  );
  expect(describeTarget(maze, ['shells', 'facing'])).toBe(
    'Dory ends facing right. Shells: 2 at row 0, column 1; 2 at row 1, column 1.',
  );
  expect(describeTarget(maze, ['walls'])).toBe('Thin walls: below row 0, column 0.');
});

test('the overview is told just the squares that changed, forward or back', () => {
  const early = withValue(withValue(undefined, 5, 'red'), 9, 'red');
  const late = withValue(withValue(early, 262_143, 'blue'), 5, '');
  for (const trees of [
    [early, late],
    [late, early],
  ]) {
    const seen = [];
    forEachChange(...trees, (index) => seen.push(index));
    expect(seen).toEqual([5, 262_143]);
  }
});

test('a step of a walk-through goes forward the way that the step before it turned', () => {
  const maze = readMaze('D.\n..\nbag: 1');
  const steps = [['turnRight'], ['forward', 'putShell', 'paint red']];
  const recording = recordSteps(
    maze,
    steps.map((actions) => ({ marks: [], moves: '', do: actions })),
  );
  expect(describeInScene(new Scene(maze, recording).seek(4), { row: 1, column: 0 }, [])).toBe(
    'row 1, column 0: Dory, facing down, 1 shell, painted red',
  );
});
