import type { ReadFile } from '../language';
import listed from './modules.json' with { type: 'json' };

/**
 * A request is a dotted name, with a dot in front for each level of a relative one. Karel's and
 * Reeborg's modules are always ours, though a student's folder often has the original beside it.
 */
export function resolveImport(importer: string, request: string, read: ReadFile): string | null {
  const [, dots = '', name = ''] = /^(\.*)(.*)/.exec(request)!;
  if (!dots && listed.robots.includes(name.split('.')[0]!)) return null;
  const folders = importer.split('/').slice(0, -1);
  // A plain name counts from the main file's folder, which is the importer's or one around it.
  const depths = dots ? [folders.length + 1 - dots.length] : [0, ...folders.map((_, at) => at + 1)];
  const candidates = depths.flatMap((depth) => {
    const stem = [...folders.slice(0, depth), ...name.split('.').filter(Boolean)].join('/');
    return depth < 0 ? [] : [`${stem}/__init__.py`, `${stem}.py`];
  });
  return candidates.find((path) => read(path) !== undefined) ?? null;
}
