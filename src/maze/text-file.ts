import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding.js';
import { createMultibyteEncoder } from '@exodus/bytes/multi-byte.js';
import { createSinglebyteEncoder } from '@exodus/bytes/single-byte.js';
import { utf16fromStringLoose } from '@exodus/bytes/utf16.js';
import { chardet } from 'jschardet';
import { InputError } from './input-error';

/**
 * Unicode, and what Windows saves as "ANSI": by the detector's names, then the web's. There is one
 * Latin code page only, since a few names are too little to tell two apart: Hélène would be Hélčne.
 */
const ENCODINGS: Record<string, string> = {
  ascii: 'utf-8',
  'utf-8': 'utf-8',
  'utf-8-sig': 'utf-8',
  'utf-16': 'utf-16le',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
  cp1251: 'windows-1251',
  cp1252: 'windows-1252',
  cp932: 'shift_jis',
  cp949: 'euc-kr',
  gb18030: 'gb18030',
  big5hkscs: 'big5',
};

export interface TextFile {
  text: string;
  /** Other text, in this file's encoding, and with a byte-order mark if it has one. */
  encode(text: string): Uint8Array;
}

function encoderFor(encoding: string): (text: string) => Uint8Array {
  if (encoding === 'utf-8') return (text) => new TextEncoder().encode(text);
  if (encoding === 'utf-16le') return (text) => utf16fromStringLoose(text, 'uint8-le');
  if (encoding === 'utf-16be') return (text) => utf16fromStringLoose(text, 'uint8-be');
  return (encoding.startsWith('windows') ? createSinglebyteEncoder : createMultibyteEncoder)(
    encoding,
  );
}

/** The detector is 700 kB, so a page loads this module only when a file is opened. */
export function readTextFile(bytes: Uint8Array): TextFile {
  const { encoding: name } = chardet.detect(bytes, {
    includeEncodings: Object.keys(ENCODINGS),
    compatNames: false,
    maxBytes: bytes.length + 1,
  });
  const marked = getBOMEncoding(bytes);
  const encoding = marked ?? ENCODINGS[name ?? 'utf-8']!;
  const text = legacyHookDecode(bytes, encoding);
  if (text.includes('\0')) throw new InputError('this is not a text file.');
  return { text, encode: (other) => encoderFor(encoding)(marked ? `\uFEFF${other}` : other) };
}

/** Throws InputError for a file that is not text. */
export function decodeText(bytes: Uint8Array): string {
  return readTextFile(bytes).text;
}
