import type { Outline } from '../language';
import { defaultExportOf } from './advice/entry';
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
    const requests = file.tree.body.flatMap((node) =>
      'source' in node && node.source ? [node.source.value] : [],
    );
    return { hasDefault: defaultExportOf(file) !== null, requests };
  } catch {
    // Thousands of nested brackets overflow the parser's stack.
    return roughOutline(text);
  }
}
