import { python } from '.';
import { withUnixLineEnds } from '../../program/program';
import type { Outline, Reader, Term } from '../language';
import { loadAnalyser } from './analyser';
import { examine } from './compiler';
import { resolveImport } from './imports';
import listed from './modules.json' with { type: 'json' };

/** A file with a syntax error may still be the entry, and then the student should hear of it. */
function roughOutline(text: string): Outline {
  const requests = [...text.matchAll(/^[ \t]*(?:from|import) +([\w.]+)/gm)];
  return {
    hasDefault: python.roleOf(text) === 'main',
    requests: requests.map(([, name]) => name!),
  };
}

/** Code that is nested very deep overflows the parser's stack. */
function orNull<T>(read: () => T): T | null {
  try {
    return read();
  } catch {
    return null;
  }
}

export async function loadReader(): Promise<Reader> {
  const analyse = await loadAnalyser();
  return {
    review: (source, options) => examine(analyse, 'review', source, options),
    pauseLines: (text, lines) => analyse('pause_lines', [text, lines]),
    outlineOf: (text) =>
      orNull(() => analyse<Outline | null>('outline', [withUnixLineEnds(text)])) ??
      roughOutline(text),
    resolveImport,
    standardModules: listed.standard,
    readImported: (entry, read) => analyse('read_imported', [entry, read(entry) ?? ''], read),
    forwarder: (_from, to) =>
      `from ${to.replace(/(\/__init__)?\.py$/, '').replaceAll('/', '.')} import *\n`,
    // Each character keeps its place, since the terms point into the text.
    passagesOf: (text) =>
      orNull(() => analyse<Term[][]>('passages', [text.replace(/\r(?!\n)/g, '\n')])) ?? [],
  };
}
