import { expect, test } from 'vitest';
import { exampleSource } from '../../../src/course/examples';
import { DEFAULT_LANGUAGE as language } from '../../../src/languages';
import { readMaze } from '../../../src/maze/maze-text';
import { ABILITY_NAMES } from '../../../src/program/abilities';
import { eventCount } from '../../../src/program/trace';
import { ExampleRun } from '../../../src/ui/lesson/example-run.svelte';
import { tools } from '../harness';

function exampleOf(code, more) {
  const setting = {
    abilities: ABILITY_NAMES,
    moveLimit: 50,
    firstMaze: () => readMaze('D...N'),
    ...more,
  };
  const neverDraws = () => () => {};
  return new ExampleRun({ source: exampleSource(code, language, {}) }, setting, tools, neverDraws);
}
const finish = ({ playback }) => playback.seekEvents(eventCount(playback.recording));

test('an example takes typed lines, and forgets them for its next run', async () => {
  const run = exampleOf("const name = prompt('Name? ');\nconsole.log('Hi', name);");
  await run.run();
  expect(run.isListening).toBe(true);
  await run.type('Kai');
  expect([run.output, run.isListening]).toEqual(['Name? Kai\nHi Kai\n', false]);
  await run.run();
  expect(run.output).toBe('Name? ');
});

test('the line of a move is lit, and then the line of an error', async () => {
  const run = exampleOf("\nmaze.moveRight();\nthrow new Error('Oops');");
  await run.run();
  expect([run.line, run.problem]).toEqual([2, null]);
  finish(run);
  expect([run.line, run.problem.message]).toEqual([3, expect.stringContaining('Oops')]);
});

test('a runaway is shown at its end, and a game only while the example runs', async () => {
  const runaway = exampleOf('while (true) maze.moveLeft();');
  await runaway.run();
  expect(runaway.problem).not.toBeNull();
  const raced = exampleOf('maze.moveRight();', {
    game: { kind: 'race', rival: 'navigator', pace: 1 },
  });
  await raced.run();
  finish(raced);
  expect([raced.playback.beats.length, raced.output]).toEqual([1, '']);
});

test('an example that is closed while it runs stays closed', async () => {
  const run = exampleOf('console.log(1);');
  const running = run.run();
  run.close();
  await running;
  expect([run.state.kind, run.isBusy]).toEqual(['closed', false]);
});
