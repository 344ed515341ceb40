import type { Reader } from '../language';
import { parseImported, resolveImport } from './compile/imports';
import { review } from './compile/review';
import { outlineOf } from './outline';
import { pauseLines } from './pause-lines';
import { passagesOf } from './tokens/passages';

export const reader: Reader = {
  review(source, options) {
    // The syntax trees are left out, since the answer may be posted from a worker.
    const { problem, warnings } = review(source, options);
    return { problem, warnings };
  },
  pauseLines,
  outlineOf,
  resolveImport,
  readImported: parseImported,
  forwarder(from, to, { hasDefault }) {
    const request = JSON.stringify(`./${'../'.repeat(from.split('/').length - 1)}${to}`);
    return `export * from ${request};\n${hasDefault ? `export { default } from ${request};\n` : ''}`;
  },
  passagesOf,
};
