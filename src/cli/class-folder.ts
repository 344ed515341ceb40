import { lstatSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { isLitter } from '../course/archive';
import { CLASS_LIMITS, CLASS_TOO_LARGE, LINK } from '../grading/download/entries';
import {
  readClass,
  readClassZip,
  type ClassDownload,
  type Entry,
  type Wanted,
} from '../grading/download/read-class';
import { InputError } from '../maze/input-error';

function onDisk<T>(read: () => T): T {
  try {
    return read();
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (!code) throw error;
    throw new InputError(
      code === 'ENOENT' ? 'There is no such file or folder.' : `It cannot be opened (${code}).`,
    );
  }
}

/** Everything below a folder. Links are listed as skipped, and never followed. */
export function entriesIn(folder: string): Entry[] {
  const entries: Entry[] = [];
  const paths = onDisk(() => readdirSync(folder)).sort();
  for (const path of paths) {
    const file = join(folder, path);
    const entry: Entry = {
      path,
      size: 0,
      modified: null,
      read: async () => onDisk(() => readFileSync(file)),
    };
    try {
      const stats = lstatSync(file);
      if (stats.isFile()) Object.assign(entry, { size: stats.size, modified: stats.mtimeMs });
      else if (!stats.isDirectory())
        entry.skipped = stats.isSymbolicLink() ? LINK : 'it is not a plain file';
      else {
        const names = isLitter(path) ? [] : readdirSync(file).sort();
        for (const name of names) paths.push(`${path}/${name}`);
        if (names.length > 0) continue;
        entry.path += '/';
      }
    } catch (error) {
      entry.skipped = `it cannot be opened (${(error as NodeJS.ErrnoException).code})`;
    }
    if (entries.push(entry) > CLASS_LIMITS.files)
      throw new InputError('A class can have at most 200,000 files.');
  }
  return entries;
}

/** `path` is a folder or a zip. */
export async function readClassAt(path: string, wanted: Wanted): Promise<ClassDownload> {
  try {
    const stats = onDisk(() => statSync(path));
    if (stats.isDirectory()) return await readClass(entriesIn(path), wanted);
    if (stats.size > CLASS_LIMITS.bytes) throw new InputError(CLASS_TOO_LARGE);
    const zip = onDisk(() => readFileSync(path));
    return await readClassZip(zip, wanted);
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${path}: ${error.message}`) : error;
  }
}
