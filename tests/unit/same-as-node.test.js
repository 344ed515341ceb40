import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { madeUpProgram } from '../made-up-programs';
import { run } from './harness';

/** For a longer search: DORY_PROGRAMS=1000 npx vitest run tests/unit/same-as-node */
const COUNT = Number(process.env.DORY_PROGRAMS ?? 20);
const SEEDS = Array.from({ length: COUNT }, (_, index) => index + 1);

const placesOf = ({ sites }) => sites.map(({ line, column, isStep }) => [line, column, isStep]);

test.each(SEEDS)('made-up program %i prints what it prints in Node', async (seed) => {
  const code = madeUpProgram(seed);
  let expected = '';
  runInNewContext(`'use strict';${code}`, {
    console: { log: (line) => (expected += `${line}\n`) },
  });

  // Half of the programs stand at the top of the file, and half inside the controller.
  const text = seed % 2 ? code : `${code}\nexport default () => {};`;
  const plain = await run(text);
  const inspectable = await run(text, 'DN', { inspectable: true });
  expect(plain.problem, code).toBeNull();
  expect([plain.output, inspectable.output], code).toEqual([expected, expected]);
  expect([inspectable.steps, placesOf(inspectable)]).toEqual([plain.steps, placesOf(plain)]);
});
