import { expect, test } from 'vitest';
import { formatFile } from '../../src/browser/editor/format';

test.each([
  ['a.ts', 'if(a){\nlet n:number=1}', 'if (a) {\n  let n: number = 1;\n}\n'],
  ['a.ts', 'css`a{b:c}  ${x}`', 'css`a{b:c}  ${x}`;\n'],
  ['a.ts', 'function f(){return\n1}', 'function f() {\n  return;\n  1;\n}\n'],
  ['a.ts', 'if (a)\n  b();\n  c();', 'if (a) b();\nc();\n'],
  ['a.py', 'if a :\n  b( 1,2 )\nc()', 'if a:\n    b(1, 2)\nc()\n'],
  ['a.py', 'print(f"{x  =}", """a\n   b""")', 'print(\n    f"{x  =}",\n    """a\n   b""",\n)\n'],
])('%s: %j keeps its meaning', async (file, before, code) => {
  expect(await formatFile(file, before)).toEqual({ kind: 'formatted', code });
});

test.each([
  ['a.ts', 'if (a) {\n  b();'],
  ['a.py', 'if a\n    b()'],
  ['a.py', 'if a:\n    b()\n  c()'],
  ['a.py', 'if a:\nb()'],
])('%s: %j is not guessed at', async (file, code) => {
  expect(await formatFile(file, code)).toEqual({ kind: 'unreadable' });
});
