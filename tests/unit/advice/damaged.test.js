import fc from 'fast-check';
import { expect, test } from 'vitest';
import { expectMended, mend, reviewOf } from './reviewing';
import { QUEUE, RIGHT_PROGRAMS } from './right-programs';

const PROGRAMS = [...Object.values(RIGHT_PROGRAMS), QUEUE];
const SCRAPS = [
  ...'{}()[]\'"`“”‘’#;:,.=<>!&|/\\*\n\r\t\u2028\u200b@😀',
  ...'${ /* */ // => =< else if case for while int not def elif let return maze class export this'.split(
    ' ',
  ),
];

const damage = fc.record({
  at: fc.nat({ max: 2000 }),
  cut: fc.constantFrom(0, 0, 1, 1, 2, 7, 40, 2000),
  scrap: fc.oneof(
    fc.constant(''),
    fc.constantFrom(...SCRAPS),
    fc.constantFrom(...SCRAPS).map((s) => ` ${s} `),
  ),
});

const damagedProgram = fc
  .tuple(fc.constantFrom(...PROGRAMS), fc.array(damage, { minLength: 1, maxLength: 3 }))
  .map(([program, all]) =>
    all.reduce((text, { at, cut, scrap }) => {
      const start = at % (text.length + 1);
      return text.slice(0, start) + scrap + text.slice(start + cut);
    }, program),
  );
const rubble = fc.array(fc.constantFrom(...SCRAPS, ' ', ' a ', '1')).map((parts) => parts.join(''));

test('any text gets messages that point into it, and never an exception', () => {
  const holds = (text) => {
    const { problem, warnings } = reviewOf(text);
    const lines = text.split(/\r\n?|[\n\u2028]/);
    for (const found of problem ? [problem, ...warnings] : warnings) {
      expect(found.column).toBeGreaterThan(0);
      expect(found.column).toBeLessThanOrEqual(lines[found.line - 1].length + 1);
      expect(found.message).not.toMatch(/“undefined”|nested too deeply|\n/);
      expect(mend(text, found)).not.toBe(text);
    }
    for (const warning of warnings) expectMended(text, warning);
  };
  fc.assert(fc.property(fc.oneof(damagedProgram, rubble), holds), { seed: 1, numRuns: 3000 });
});

test.each(Object.entries(RIGHT_PROGRAMS))('each lost “}” is traced to its “{” in %s', (_, text) => {
  const lines = text.split('\n');
  const indentOf = (line) => line.search(/\S/);
  for (const [index, line] of lines.entries()) {
    if (line.trim() !== '}') continue;
    const opener = lines.findLastIndex((one, at) => at < index && indentOf(one) === indentOf(line));
    expect(reviewOf(lines.toSpliced(index, 1).join('\n')).problem.line).toBe(opener + 1);
  }
});

test('a file full of mistakes gets a readable number of warnings', () => {
  const { warnings } = reviewOf(
    `export default (maze) => {\n${'maze.fly(); x = y;\n'.repeat(9000)}}`,
  );
  expect(warnings).toHaveLength(50);
});
