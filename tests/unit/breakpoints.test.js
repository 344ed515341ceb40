import { expect, test } from 'vitest';
import { lineAfterEdit, sitesAt } from '../../src/program/breakpoints';
import { pauseLines } from '../../src/languages/typescript/pause-lines';
import { runner, settingOf, sourceOf, tools } from './harness';

/** Each line, after the line that a breakpoint on it belongs on. */
const PROGRAM = [
  [3, '/** Above a function. */'],
  [3, 'function isFar(n: number) {'],
  [3, '  return ('],
  [3, '    Math.abs(n) > 1 &&'],
  [3, '    // In the middle of a statement.'],
  [3, '    Math.abs(n) < 9'],
  [3, '  );'],
  [3, '}'],
  [11, ''],
  [11, 'export default function controller() {'],
  [11, '  for (const n of [1, 2]) {'],
  [13, ''],
  [13, '    if (isFar(n) &&'],
  [13, '        n > 0) {'],
  [15, '      console.log(n);'],
  [17, '    } else {'],
  [17, '      console.log(-n);'],
  [20, '    }'],
  [20, '  }'],
  [20, '  [1].forEach((n) => {'],
  [21, '    console.log(n);'],
  [21, '  });'],
  [24, '  // Before a statement.'],
  [24, '  console.log(0);'],
  [24, '}'],
  [24, ''],
];
const text = PROGRAM.map(([, code]) => code).join('\n');
const placed = pauseLines(
  text,
  PROGRAM.map((_, index) => index + 1),
);

test('a breakpoint goes to the statement that its line is part of, or the nearest', () => {
  expect(placed.map((line, index) => [line, PROGRAM[index][1]])).toEqual(PROGRAM);
});

test('the run pauses on every line that a breakpoint goes to', async () => {
  const setting = settingOf();
  const { program } = await tools.compile(sourceOf(text), setting);
  for (const line of new Set(placed)) {
    const breakpoints = sitesAt(program, [{ file: 'controller.ts', line }]);
    const { breaks } = await runner.run(program, { ...setting, breakpoints });
    expect(breaks, `line ${line}`).not.toEqual([]);
  }
});

test('a file with no statement takes no breakpoint, and a half-typed one keeps it', () => {
  expect(pauseLines('type Way = string;\n', [1])).toEqual([null]);
  expect(pauseLines('if (\n\n', [2])).toEqual([2]);
});

test.each([
  ['a line is added above', 'new,a,b,c', 3],
  ['a line is added below', 'a,b,new,c', 2],
  ['a line above is deleted', 'b,c', 1],
  ['it is typed in', 'a,bb,c', 2],
  ['it is joined to the one above', 'ab,c', 1],
  ['it is wrapped in a block', 'a,{,  b,},c', 3],
  ['it changes places', 'a,c,b', 3],
  ['it is deleted', 'a,c', null],
])('a breakpoint keeps to its line when %s', (_, after, line) => {
  expect(lineAfterEdit('a\nb\nc', after.replaceAll(',', '\n'), 2)).toBe(line);
});
