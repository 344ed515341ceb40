import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { expectMended, reviewOf } from './reviewing';

const PATHS = readdirSync('lessons', { recursive: true }).map((path) => path.replaceAll('\\', '/'));
const read = (path) => readFileSync(`lessons/${path}`, 'utf8');

function helpersOf(path) {
  const [lesson] = path.split('/');
  const helpers = ['starter', 'solution']
    .flatMap((folder) => PATHS.filter((one) => one.startsWith(`${lesson}/${folder}/`)))
    .map((one) => [one.split('/').at(-1), read(one)]);
  return { helpers: Object.fromEntries(helpers) };
}

test("each quick fix for a lesson's mistake mends it", () => {
  const fixed = PATHS.filter((path) => /\/mistakes\/[^/]+\.ts$/.test(path)).flatMap((path) => {
    const { problem, warnings } = reviewOf(read(path), helpersOf(path));
    return [problem, ...warnings].filter((found) => found?.fix).map((found) => [path, found]);
  });
  expect(fixed.length).toBeGreaterThan(0);
  for (const [path, found] of fixed) expectMended(read(path), found, helpersOf(path));
});
