import ts from 'typescript';
import { expect, test } from 'vitest';
import { withPlainWords } from '../../../src/languages/typescript/editor/type-words';

const CASES = [
  ['const before = maybe(); before + 1;', '“before” may be undefined here.'],
  ['maybe() + 1;', '?? 0'],
  ['count(maybe());', 'may be undefined'],
  ['paint(nothing());', 'returns nothing'],
  ['count(nothing());', 'returns nothing'],
  ['paint(true);', 'not the ones that the function takes'],
  ["count('a');", 'needs a number, but it gets text'],
  ['const text: string = 1;', 'needs text, but it gets a number'],
  ['count();', 'must be 1, but it is 0'],
  ['function f(n) {}', '“n: number”'],
  ['(a: string, b: number) => a === b;', 'compares text with a number'],
  ['function g(n: number): number { if (n) return 1; }', 'without meeting a “return”'],
  ["'a' * 2;", 'not a number'],
];
const KNOWN =
  `declare function maybe(): number | undefined, count(n: number): void, nothing(): void, paint(color: 'red'): void, paint(color: string): void;`.replaceAll(
    ', ',
    '; declare function ',
  );

test("TypeScript's own findings start with plain words, and keep their own below", () => {
  const options = { strict: true, noLib: true, types: [] };
  const code = [KNOWN, ...CASES.map(([line]) => line)].join('\n');
  const file = ts.createSourceFile('main.ts', code, ts.ScriptTarget.Latest);
  const host = { ...ts.createCompilerHost(options), getSourceFile: () => file };
  const found = ts.createProgram(['main.ts'], options, host).getSemanticDiagnostics(file);
  expect(found.map((one) => withPlainWords(one).messageText.split('\nTypeScript says: '))).toEqual(
    CASES.map(([, words]) => [expect.stringContaining(words), expect.any(String)]),
  );
});
