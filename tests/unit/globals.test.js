import { readFileSync } from 'node:fs';
import globals from 'globals';
import ts from 'typescript';
import { expect, test } from 'vitest';
import {
  reworded,
  withoutMissingGlobals,
} from '../../src/languages/typescript/editor/sandbox-types';
import { CONSOLE } from '../../src/languages/typescript/console-methods';
import { GLOBALS, MISSING_GLOBALS } from '../../src/languages/typescript/globals';
import { typingsFor } from '../../src/languages/typescript/editor/typings';
import { run } from './harness';

async function namesIn(object) {
  const { output } = await run(`console.log(Object.getOwnPropertyNames(${object}).join())`);
  return output.trim().split(',').sort();
}

test('the lists hold exactly what the sandbox has', async () => {
  expect(await namesIn('globalThis')).toEqual([...GLOBALS].sort());
  expect(await namesIn('console')).toEqual(Object.keys(CONSOLE).sort());
  expect([...MISSING_GLOBALS.keys()].filter((name) => GLOBALS.has(name))).toEqual([]);
});

test('every global of the language and of Node is either there or known to be missing', () => {
  const standard = Object.keys({ ...globals.es2023, ...globals.nodeBuiltin });
  const unknown = standard.filter(
    (name) => name in globalThis && !GLOBALS.has(name) && !MISSING_GLOBALS.has(name),
  );
  expect(unknown).toEqual([]);
});

test.each([
  ['const url = 1; new URL(url);', 'URL'],
  ['new Intl.Collator();', 'Intl'],
  ['new TextEncoder();', 'TextEncoder'],
  ['process.exit();', 'process'],
  ['fetch(1);', 'fetch'],
])('a missing global is named as missing: %s', async (code, name) => {
  const { problem, warnings } = await run(code);
  expect(warnings).toHaveLength(1);
  for (const { message, fix } of [problem, ...warnings]) {
    expect(message).toContain(`There is no “${name}” here`);
    expect(fix).toBeUndefined();
  }
});

test('what the sandbox has draws no warning', async () => {
  const trace = await run('console.table(structuredClone([1])); console.assert(true);');
  expect(trace).toMatchObject({ warnings: [], ending: { kind: 'finished' } });
});

test('the editor offers only what the sandbox has, and names the rest as missing', () => {
  const code = `const url = structuredClone([1]); console.table(url); export {};
    url.length.toLocaleString('en', { style: 'percent' }); 'a'.localeCompare('b', 'en', { numeric: true });
    new URL(url); new Intl.Collator(); Atomics; document; process; setTimeout;`;
  const files = { 'main.ts': code, 'maze.d.ts': typingsFor([]) };
  const options = { strict: true, lib: ['lib.es2023.d.ts'], types: [] };
  const readFile = (name) => files[name] ?? withoutMissingGlobals(ts, readFileSync(name, 'utf8'));
  const host = Object.assign(ts.createCompilerHost(options), { readFile });
  const program = ts.createProgram(Object.keys(files), options, host);
  const main = program.getSourceFile('main.ts');

  const offered = program.getTypeChecker().getSymbolsInScope(main, ts.SymbolFlags.Value);
  expect(offered.map(({ name }) => name).filter((name) => !GLOBALS.has(name))).toEqual(['url']);
  expect(
    program.getSemanticDiagnostics(main).map((one) => reworded(one, code).messageText),
  ).toEqual(
    ['URL', 'Intl', 'Atomics', 'document', 'process', 'setTimeout'].map(
      (name) => `There is no “${name}” here.`,
    ),
  );
});
