import type { Reader } from '../language';
import { loadAnalyser } from './analyser';
import { examine } from './compiler';
import { resolveImport } from './imports';

export async function loadReader(): Promise<Reader> {
  const analyse = await loadAnalyser();
  return {
    review: (source, options) => examine(analyse, 'review', source, options),
    pauseLines: (text, lines) => analyse('pause_lines', [text, lines]),
    outlineOf: (text) => analyse('outline', [text]),
    resolveImport,
    readImported: (entry, read) => analyse('read_imported', [entry, read(entry) ?? ''], read),
    forwarder: (_from, to) => `from ${to.replace(/\.py$/, '').replaceAll('/', '.')} import *\n`,
    passagesOf: (text) => analyse('passages', [text]),
  };
}
