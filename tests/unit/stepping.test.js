import { expect, test } from 'vitest';
import { sitesAt } from '../../src/program/breakpoints';
import { Inspector } from '../../src/program/inspect';
import { stepAhead, stepBehind } from '../../src/program/stepping';
import { runner, settingOf, sourceOf, tools } from './harness';

const CODE = `function twice(n) {
  const more = n * 2;
  return more;
}
const START = twice(1);
export default function controller() {
  let total = START;
  total = twice(total);
  total++;
}`;

/** The lines that these strides stop on, from the start or the end. */
async function linesVisited(find, strides, breakLines = []) {
  const setting = settingOf();
  const { program } = await tools.compile(sourceOf(CODE), { ...setting, inspectable: true });
  const lines = breakLines.map((line) => ({ file: 'controller.ts', line }));
  const run = await runner.run(program, { ...setting, breakpoints: sitesAt(program, lines) });
  const inspector = new Inspector(runner, program, setting);
  const before = (step) => ({ moment: { kind: 'step', step }, at: step });
  let position = find === stepAhead ? before(1) : { moment: { kind: 'end' }, at: run.steps + 0.5 };
  const visited = [];
  for (const stride of strides.split(' ')) {
    position = before(await find(inspector, run, position, stride));
    const { frames } = await inspector.inspect(position, 0);
    visited.push(position.at > run.steps ? 'end' : frames[0].site.line);
  }
  return visited;
}

test.each([
  ['over over over over', [], [7, 8, 9, 'end']],
  ['statement out over statement out out', [], [2, 7, 8, 2, 9, 'end']],
  ['over over over over over over', [3], [3, 7, 8, 3, 9, 'end']],
  ['out out breakpoint', [8], [7, 8, 'end']],
])('forwards: %s, with breakpoints on %j', async (strides, breakLines, lines) => {
  expect(await linesVisited(stepAhead, strides, breakLines)).toEqual(lines);
});

test.each([
  ['over over over', [], [9, 8, 7]],
  ['statement statement out out', [], [9, 3, 8, 5]],
  ['over over over', [2], [9, 2, 8]],
])('backwards: %s, with breakpoints on %j', async (strides, breakLines, lines) => {
  expect(await linesVisited(stepBehind, strides, breakLines)).toEqual(lines);
});
