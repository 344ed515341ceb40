import { expect, test } from 'vitest';
import { ABILITY_NAMES } from '../../../src/program/abilities';
import { parseFile } from '../../../src/languages/typescript/compile/parse';
import { review } from '../../../src/languages/typescript/compile/review';

/** Code with no export becomes the controller's indented body, and starts on line 2. */
export function fileOf(code) {
  if (/\bexport\b/i.test(code)) return code;
  return `export default function controller(maze: Maze) {\n${code.replace(/^/gm, '  ')}\n}\n`;
}

export function reviewOf(text, { abilities = ABILITY_NAMES, helpers } = {}) {
  const source = { entry: 'controller.ts', files: { 'controller.ts': text, ...helpers } };
  return review(source, { abilities });
}

/** The text after the problem's quick fix, or undefined if it has none. */
export function mend(text, { fix }) {
  return fix?.edits
    .toSorted((a, b) => b.start - a.start)
    .reduce((now, edit) => now.slice(0, edit.start) + edit.text + now.slice(edit.end), text);
}

/** A quick fix leaves a file that parses, and takes away the message that offered it. */
export function expectMended(text, found, options) {
  if (!found.fix) return;
  const mended = mend(text, found);
  const count = ({ problem, warnings }) =>
    [problem, ...warnings].filter((one) => one?.message === found.message).length;
  expect(parseFile('controller.ts', mended).error, mended).toBeUndefined();
  expect(count(reviewOf(mended, options)), mended).toBeLessThan(count(reviewOf(text, options)));
}

const KNOWN = 'let n = 1, d = prompt(), list = [1]; ';

/** Puts the variables that the cases use on the first line. */
const programOf = (code) => KNOWN + fileOf(code);

/** A case is the code, the line, words of its one warning, and the code after the quick fix if there is one. */
export function warns(cases) {
  test.each(cases)('%j', (code, line, words, mended) => {
    const text = programOf(code);
    const { problem, warnings } = reviewOf(text);
    expect(problem).toBeNull();
    expect(warnings).toMatchObject([{ line, message: expect.stringContaining(words) }]);
    expect(mend(text, warnings[0])).toBe(mended && programOf(mended));
    expectMended(text, warnings[0]);
  });
}

/** A case is the code, the line, words of the message, and the code after the quick fix if there is one. */
export function explains(cases) {
  test.each(cases)('%j', (code, line, words, mended) => {
    const text = fileOf(code);
    const { problem } = reviewOf(text);
    expect(problem).toMatchObject({ line, message: expect.stringContaining(words) });
    expect(mend(text, problem)).toBe(mended && fileOf(mended));
    expectMended(text, problem);
  });
}
