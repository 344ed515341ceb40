import { createMultibyteEncoder } from '@exodus/bytes/multi-byte.js';
import { createSinglebyteEncoder } from '@exodus/bytes/single-byte.js';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeText, readTextFile } from '../../src/maze/text-file';

const sheet = (...names) => `Name;Grade\r\n${names.map((name) => `${name};\r\n`).join('')}`;
const utf16 = (text) => Buffer.from(`\uFEFF${text}`, 'utf16le');
const ansi = createSinglebyteEncoder;

test.each([
  ['UTF-8', sheet('José García'), (text) => Buffer.from(text)],
  ['UTF-8 with a mark', sheet('José García'), (text) => Buffer.from(`\uFEFF${text}`)],
  ['UTF-16', sheet('José 🐟'), utf16],
  ['UTF-16, high byte first', sheet('José 🐟'), (text) => utf16(text).swap16()],
  ['Windows-1252', sheet('José García', 'Hélène O’Neil'), ansi('windows-1252')],
  ['Windows-1252', sheet('Iñaki Muñoz', 'Ann Lee'), ansi('windows-1252')],
  ['Windows-1252', sheet('Jörg Bär', 'Jürg Bär'), ansi('windows-1252')],
  ['Windows-1252', sheet('Søren Ågård', 'Zoë Lee'), ansi('windows-1252')],
  ['Windows-1251', sheet('Иван Петров', 'Анна Смирнова'), ansi('windows-1251')],
  ['Shift JIS', 'ドリーをニモのところへ連れて行こう。', createMultibyteEncoder('shift_jis')],
])('%s is read, and written back as it was: %#', (_, text, encode) => {
  const file = readTextFile(encode(text));
  expect(file.text).toBe(text);
  expect([...file.encode(text)]).toEqual([...encode(text)]);
});

test('UTF-8 is never taken for anything else', () => {
  const prose = 'José wrote that the thing is in the water, and that the other one is in the sea.';
  for (const text of ['', prose, `${'x'.repeat(300_000)}é`, 'BM.', 'a\x1b[31m\x07'])
    expect(decodeText(Buffer.from(text))).toBe(text);
  const property = fc.property(fc.string({ unit: 'grapheme' }), (text) => {
    expect(decodeText(Buffer.from(text))).toBe(text);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('a file that is not text is refused', () => {
  expect(() => decodeText(Buffer.from('PK\x03\x04\x14\0\0\0\x08\0'))).toThrow('not a text file');
});
