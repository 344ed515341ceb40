import { ABILITY_NAMES } from '../../../src/program/abilities';
import { review } from '../../../src/program/compile/review';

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
