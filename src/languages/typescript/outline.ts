import type { Outline } from '../language';
import { defaultExportOf } from './advice/entry';
import { requestsOf } from './compile/imports';
import { parseFile } from './compile/parse';

/** A file with a syntax error may still be the entry, and then the student should hear of it. */
function roughOutline(text: string): Outline {
  const requests = [...text.matchAll(/\b(?:from|import)\s*['"](\.[^'"\n]*)['"]/g)];
  return {
    hasDefault: /\bexport\s+default\b/.test(text),
    requests: requests.map((match) => match[1]!),
  };
}

export function outlineOf(text: string): Outline {
  try {
    const file = parseFile('', text);
    if ('error' in file) return roughOutline(text);
    return { hasDefault: defaultExportOf(file) !== null, requests: requestsOf(file) };
  } catch {
    // Thousands of nested brackets overflow the parser's stack.
    return roughOutline(text);
  }
}
