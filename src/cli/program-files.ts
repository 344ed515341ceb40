import { realpathSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import { readerFor } from '../languages/parts';
import { problemBehind } from '../program/problem';
import type { Source } from '../program/program';
import { isFile, readText } from './files';

/** The file, and those in its folder that it imports. A link that leads outside is not followed. */
export async function readProgram(path: string): Promise<Source> {
  const entry = basename(path);
  const files = new Map([[entry, readText(path)]]);
  const folder = join(realpathSync(dirname(path)), sep);
  const read = (name: string): string | undefined => {
    const file = join(folder, name);
    const isOwn = isFile(file) && realpathSync(file).startsWith(folder);
    if (!files.has(name) && isOwn) files.set(name, readText(file));
    return files.get(name);
  };
  try {
    (await readerFor(entry)).readImported(entry, read);
  } catch (error) {
    // The compiler meets the same problem, and reports it as the program's.
    problemBehind(error, entry);
  }
  return { entry, files: Object.fromEntries(files) };
}
