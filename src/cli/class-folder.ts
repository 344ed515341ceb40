import { lstatSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { isLitter } from '../course/archive';
import { CLASS_LIMITS, CLASS_TOO_LARGE, LINK, type Entry } from '../grading/download/entries';
import type { Wanted } from '../grading/download/file-names';
import { entriesGiven, readClass, type ClassDownload } from '../grading/download/read-class';
import { InputError } from '../maze/input-error';
import { opening } from './disk-errors';

/** Everything below a folder. Links are listed as skipped, and never followed. */
export function entriesIn(folder: string): Entry[] {
  const entries: Entry[] = [];
  const paths = opening(() => readdirSync(folder)).sort();
  for (const path of paths) {
    const file = join(folder, path);
    const entry: Entry = {
      path,
      size: 0,
      modified: null,
      read: async () => opening(() => readFileSync(file)),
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

/** `path` is a folder, a class's zip, or one learner's hand-in. */
export async function entriesAt(path: string): Promise<Entry[]> {
  try {
    const stats = opening(() => statSync(path));
    if (stats.isDirectory()) return entriesIn(path);
    if (stats.size > CLASS_LIMITS.bytes) throw new InputError(CLASS_TOO_LARGE);
    const zip = opening(() => readFileSync(path));
    const name = basename(path).replace(/(\.zip)?$/i, '.zip');
    return await entriesGiven([
      { path: name, size: zip.length, modified: null, read: async () => zip },
    ]);
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${path}: ${error.message}`) : error;
  }
}

export async function readClassAt(path: string, wanted: Wanted): Promise<ClassDownload> {
  return readClass(await entriesAt(path), wanted).catch((error: unknown) => {
    throw error instanceof InputError ? new InputError(`${path}: ${error.message}`) : error;
  });
}
