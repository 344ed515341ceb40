import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { reviewOf } from './reviewing';

const PATHS = readdirSync('lessons', { recursive: true }).map((path) => path.replaceAll('\\', '/'));
const read = (path) => readFileSync(`lessons/${path}`, 'utf8');

test.each(PATHS.filter((path) => /^[^/]+\/(solution|answers\/[^/]+)\.ts$/.test(path)))(
  '%s gets no warning',
  (path) => {
    const [lesson] = path.split('/');
    const helpers = ['starter', 'solution']
      .flatMap((folder) => PATHS.filter((one) => one.startsWith(`${lesson}/${folder}/`)))
      .map((one) => [one.split('/').at(-1), read(one)]);
    const { problem, warnings } = reviewOf(read(path), { helpers: Object.fromEntries(helpers) });
    expect({ problem, warnings }).toEqual({ problem: null, warnings: [] });
  },
);
