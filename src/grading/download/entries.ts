import { isLitter, leadsOut } from '../../course/archive';
import { listZip } from '../../course/zip-entries';
import { action, information, type TeacherNote } from '../submission';
import type { HandIn } from './hand-ins';

/** A file in a folder or a zip. A path that ends in `/` is a folder, which may be empty. */
export interface Entry {
  path: string;
  size: number;
  /** In milliseconds. */
  modified: number | null;
  /** Why it must not be read, such as "it is a link". */
  skipped?: string;
  /** It stands for a learner's saved work, which has been opened. */
  handIn?: HandIn;
  /** Rejects with InputError. */
  read(): Promise<Uint8Array>;
}

export type Note = (note: TeacherNote) => void;

export const CLASS_LIMITS = { submissions: 10_000, bytes: 500_000_000, files: 200_000 } as const;
export const CLASS_TOO_LARGE =
  'A class can be at most 500 MB unpacked, and this one is larger. Grade it in parts.';
export const LINK = 'it is a link';

export const isReadable = ({ path, skipped }: Entry): boolean => !skipped && /[^/]$/.test(path);
export const topOf = ({ path }: Entry): string => path.split('/', 1)[0]!;
export const belowTop = (entry: Entry): string => entry.path.slice(topOf(entry).length + 1);
export const isInFolder = ({ path }: Entry): boolean => path.includes('/');

export async function entriesInZip(zip: Uint8Array): Promise<Entry[]> {
  return (await listZip(zip, CLASS_LIMITS.files)).map(({ isLink, ...entry }) =>
    isLink ? { ...entry, skipped: LINK } : entry,
  );
}

/** Litter leaves its folder behind, so that a student who sent nothing else still gets a row. */
export function tidy(entries: Entry[], note: Note): Entry[] {
  return entries.flatMap((entry) => {
    const written = entry.path.replaceAll('\\', '/').normalize();
    if (leadsOut(written)) {
      note(action(`Skipped ${written}: its path leads out of the folder.`));
      return [];
    }
    const parts = written
      .split('/')
      .filter((part, at, all) => part !== '.' && (part !== '' || at === all.length - 1));
    const litter = parts.findIndex(isLitter);
    const path = (litter < 0 ? parts : [...parts.slice(0, litter), '']).join('/');
    if (litter >= 0) return path ? [{ ...entry, path, size: 0 }] : [];
    if (entry.skipped) note(information(`Skipped ${path}: ${entry.skipped}.`));
    return path ? [{ ...entry, path }] : [];
  });
}
