import { createHash } from 'node:crypto';
import { lstatSync, readdirSync, readFileSync, realpathSync, type Stats } from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';

export function hashOf(bytes: Uint8Array): string {
  return createHash('sha256').update(bytes).digest('hex');
}

export function statsOf(path: string): Stats | undefined {
  return lstatSync(path, { throwIfNoEntry: false });
}

/** The link or file that stands where `path` needs a folder, if there is one. */
export function obstacleTo(folder: string, path: string): string | undefined {
  const parts = path.split('/');
  return parts
    .slice(1)
    .map((_, index) => parts.slice(0, index + 1).join('/'))
    .find((parent) => statsOf(join(folder, parent))?.isDirectory() === false);
}

/** Null unless a plain file is there, and no link is on the way to it. */
export function bytesAt(folder: string, path: string): Buffer | null {
  if (obstacleTo(folder, path) || !statsOf(join(folder, path))?.isFile()) return null;
  return readFileSync(join(folder, path));
}

export function hashAt(folder: string, path: string): string | null {
  const bytes = bytesAt(folder, path);
  return bytes && hashOf(bytes);
}

/** The one spelling of a path, without links. Its end need not exist yet. */
export function realPath(path: string): string {
  const full = resolve(path);
  try {
    return realpathSync.native(full);
  } catch {
    return dirname(full) === full ? full : join(realPath(dirname(full)), basename(full));
  }
}

export function isWithin(inner: string, outer: string): boolean {
  return join(realPath(inner), sep).startsWith(join(realPath(outer), sep));
}

/** Files and links below a folder. Hidden ones, such as .git, are left out. */
export function* visibleFiles(folder: string, prefix = ''): Generator<string> {
  for (const entry of readdirSync(join(folder, prefix), { withFileTypes: true })) {
    if (entry.name.startsWith('.')) continue;
    if (entry.isDirectory()) yield* visibleFiles(folder, `${prefix}${entry.name}/`);
    else yield prefix + entry.name;
  }
}
