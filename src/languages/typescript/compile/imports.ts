import { LIMITS } from '../../../program/limits';
import { ProblemError } from '../../../program/problem';
import type { ReadFile } from '../../language';
import { parseFile, type ParsedFile, type SyntaxFault } from './parse';

export function resolveImport(importer: string, request: string, read: ReadFile): string | null {
  if (!/^\.\.?\//.test(request) || /[\\:]/.test(request)) return null;
  const parts = importer.split('/').slice(0, -1);
  for (const part of request.split('/')) {
    if (part !== '..') {
      if (part !== '.' && part !== '') parts.push(part);
    } else if (parts.pop() === undefined) return null;
  }
  const path = parts.join('/');
  const stem = path.replace(/\.[jt]s$/, '');
  const candidates = [...(stem === path ? [] : [path]), `${stem}.ts`, `${stem}.js`];
  return candidates.find((candidate) => read(candidate) !== undefined) ?? null;
}

/** What a file's imports name, as written. */
export function requestsOf({ tree }: ParsedFile): string[] {
  return tree.body.flatMap((node) => ('source' in node && node.source ? node.source.value : []));
}

/** The entry and all that it imports, entry first. A file that nothing imports is left alone. */
export function parseImported(entry: string, read: ReadFile): (ParsedFile | SyntaxFault)[] {
  const names = new Set([entry]);
  const files = [];
  let bytes = 0;
  for (const name of names) {
    const text = read(name) ?? '';
    bytes += new TextEncoder().encode(text).length;
    if (bytes > LIMITS.programBytes) {
      const message = "A program's files can be at most 200 kB together, and these are larger.";
      throw new ProblemError({ file: name, line: 1, column: 1, message });
    }
    const file = parseFile(name, text);
    files.push(file);
    for (const request of 'tree' in file ? requestsOf(file) : []) {
      const path = resolveImport(name, request, read);
      if (path) names.add(path);
    }
  }
  return files;
}
