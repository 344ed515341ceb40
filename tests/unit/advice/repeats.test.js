import { expect, test } from 'vitest';
import { repeats } from '../../../src/program/problem';
import { run } from '../harness';

test.each([
  ['a misspelt ability', '\nmaze.moveright();\nmaze.fly();\nmaze.moveright();', [3]],
  ['an unknown name', '\nconsole.log(lost);\nconsole.log(gone);', [3]],
  ['a name given a value without let', '\ncount = 1;\nconsole.log(count);', [3]],
  ['an ability that is not offered', "\nmaze.look('up') === 'shark' && maze.fly();", [2]],
  ['an error that no warning foresaw', "\nif (1) throw new Error('no');\nmaze.fly();", [3]],
])('after %s, only the warnings about something else are left', async (_, code, lines) => {
  const { problem, warnings } = await run(code, 'D.N', { abilities: ['moveRight'] });
  const left = warnings.filter((warning) => !repeats(warning, problem));
  expect(left.map(({ line }) => line)).toEqual(lines);
});

test('a program that does not compile keeps its warnings, and has its problem once', async () => {
  const { problem, warnings } = await run('export function go() { return lost; }');
  expect([problem, ...warnings].map((each) => repeats(each, problem))).toEqual([true, false]);
});
