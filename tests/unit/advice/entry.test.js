import { expect, test } from 'vitest';
import { expectMended, mend, reviewOf } from './reviewing';

test.each([
  [
    '\nfunction controller(maze) { go(); }\nfunction go() {}',
    2,
    '\nexport default function controller(maze) { go(); }\nfunction go() {}',
  ],
  [
    'function go() {}\nexport async function main() { go(); }',
    2,
    'function go() {}\nexport default async function main() { go(); }',
  ],
  [
    'const swim = (maze) => maze.moveUp();',
    1,
    'const swim = (maze) => maze.moveUp();\n\nexport default swim;',
  ],
  ['\nfunction one(maze) {}\nfunction two(maze) {}', 2, undefined],
  ['maze.moveUp();', 1, undefined],
  ['', 1, undefined],
])('no default export: %j', (text, line, mended) => {
  const { problem } = reviewOf(text);
  expect(problem).toMatchObject({ line, message: expect.stringContaining('no default export') });
  expect(mend(text, problem)).toBe(mended);
  expectMended(text, problem);
});

test('the function that should be exported is not also said to be never called', () => {
  expect(reviewOf('function controller(maze) { maze.moveUp(); }').warnings).toEqual([]);
});
