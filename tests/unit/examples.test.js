import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { CHECK_TYPINGS } from '../../src/languages/typescript/editor/check-typings';
import { typingsFor } from '../../src/languages/typescript/editor/typings';
import { ABILITY_NAMES } from '../../src/program/abilities';

test('no file of the example lessons has a type error', () => {
  const scratch = mkdtempSync(join(tmpdir(), 'dory-'));
  const typings = join(scratch, 'maze.d.ts');
  writeFileSync(typings, typingsFor(ABILITY_NAMES) + CHECK_TYPINGS);
  const paths = readdirSync('examples', { recursive: true })
    .filter((path) => path.endsWith('.ts'))
    .map((path) => join('examples', path));
  const options = {
    strict: true,
    lib: ['lib.es2023.d.ts'],
    types: [],
    skipLibCheck: true,
    target: ts.ScriptTarget.ES2023,
  };
  const errors = ts.getPreEmitDiagnostics(ts.createProgram([...paths, typings], options));
  rmSync(scratch, { recursive: true });
  expect(paths.length).toBeGreaterThan(0);
  expect(
    errors.map(
      ({ file, messageText }) =>
        `${file?.fileName}: ${ts.flattenDiagnosticMessageText(messageText, ' ')}`,
    ),
  ).toEqual([]);
});
