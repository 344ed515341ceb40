import fc from 'fast-check';
import { expect, test } from 'vitest';
import { plainJson, plainText } from '../../src/program/plain-text';

const UNSAFE = /(?![\n\t])[\p{Cc}\p{Bidi_Control}\u2028\u2029]/u;
const anyText = fc.string({
  unit: fc.constantFrom(...'a[2J;\n\r\t\0\x07\x1b\x7f\x9b\u2028\u202e'),
});

test.each([
  ['colours', '\x1b[31mred\x1b[0m', 'red'],
  ['a bell, a backspace and a NUL', 'a\x07\b\0b', 'ab'],
  ['an eight-bit command', '\x9b2J', '2J'],
  ['bidirectional overrides and isolates', 'a\u202est.exe\u2066', 'ast.exe'],
  ['a return that would overwrite its line', 'Score: 0\rScore: 100', 'Score: 0\nScore: 100'],
])('%s do not get through', (_, text, plain) => {
  expect(plainText(text)).toBe(plain);
});

test('names, emoji, brackets, tabs and lines stay as they are', () => {
  const text = 'José\tشادی\u200cها 王 👩\u200d🔬\n[31m]';
  expect(plainText(text)).toBe(text);
});

test('no text keeps a control, and JSON loses nothing by escaping them', () => {
  fc.assert(
    fc.property(anyText, (text) => {
      expect(plainText(text) + plainJson(text)).not.toMatch(UNSAFE);
      expect(JSON.parse(plainJson({ text }))).toEqual({ text });
    }),
    { seed: 1 },
  );
});
