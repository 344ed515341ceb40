// Tells a course, a gradebook, a saved class and students' work apart, by what they hold.
import { isLitter } from '../../course/archive';
import type { Files } from '../../course/lesson-source';
import { courseInFolder, courseInZip } from '../../course/read-course';
import { CLASS_LIMITS, entriesInZip, type Entry } from '../../grading/download/entries';
import { isText, isZip } from '../../grading/download/file-names';
import { labelsAtTop } from '../../grading/download/students';
import { readGradebook } from '../../grading/gradebook/gradebook';
import { TABLE_ENDING, unpackTable, type SavedTable } from '../../grading/table';
import { InputError } from '../../maze/input-error';
import { groupBy } from '../../maze/tally';
import { tryReading } from '../../maze/try-reading';
import { plural } from '../../program/problem';
import type { Given } from './dropped-files';

export type Sorted = { name: string } & (
  | { kind: 'course'; files: Files }
  | { kind: 'gradebook'; sheet: Uint8Array }
  | { kind: 'class'; saved: SavedTable; savedAt: number }
  /** One platform's download, or all the hand-ins that were given together. */
  | { kind: 'work'; files: Entry[] }
  | { kind: 'fault'; message: string }
);

const MAX_SHEET_BYTES = 20_000_000;
const SHEET = /\.(csv|tsv|xlsx?|ods)$/i;
/** From the top of a zip, or of the one folder in it. */
const COURSE_PART = /^([^/]+\/)?(course\.yaml|lessons\/[^/]+\/(lesson\.md|built-in\.txt))$/;

function entryOf({ path, file }: Given): Entry {
  const read = (): Promise<Uint8Array> =>
    file.arrayBuffer().then(
      (buffer) => new Uint8Array(buffer),
      () => Promise.reject(new InputError('It was moved or changed. Give it again.')),
    );
  return { path: path.normalize(), size: file.size, modified: file.lastModified, read };
}

const topOf = ({ path }: Entry): string => path.split('/', 1)[0]!;
const belowTop = (entry: Entry): Entry => ({ ...entry, path: entry.path.replace(/^[^/]*\//, '') });

async function bytesOf(file: Entry, most: number): Promise<Uint8Array> {
  if (file.size > most) throw new InputError(`It is over the limit of ${most / 1e6} MB.`);
  return file.read();
}

async function gradebookIn(file: Entry): Promise<Sorted> {
  const sheet = await bytesOf(file, MAX_SHEET_BYTES);
  readGradebook(sheet);
  return { kind: 'gradebook', name: file.path, sheet };
}

/** Null for what may be one student's work. */
async function sortFile(file: Entry): Promise<Sorted | null> {
  const name = file.path;
  if (SHEET.test(name)) return labelsAtTop([file]).size > 0 ? null : gradebookIn(file);
  if (isText(name) && file.size <= MAX_SHEET_BYTES) {
    const sheet = await file.read();
    const book = tryReading(() => readGradebook(sheet));
    return book instanceof Error || !book.isExport ? null : { kind: 'gradebook', name, sheet };
  }
  if (!isZip(name) && !name.includes(TABLE_ENDING)) return null;
  const bytes = await bytesOf(file, CLASS_LIMITS.bytes);
  const inside = await entriesInZip(bytes).catch(() => []);
  if (name.includes(TABLE_ENDING) || inside.some(({ path }) => path === 'dory-class.json'))
    return { kind: 'class', name, saved: await unpackTable(bytes), savedAt: file.modified! };
  if (labelsAtTop([file]).size > 0) return null;
  if (labelsAtTop(inside).size > 0) return { kind: 'work', name, files: [file] };
  const isCourse = inside.some(({ path }) => COURSE_PART.test(path));
  return isCourse ? { kind: 'course', name, files: await courseInZip(file) } : null;
}

function orFault<T>(name: string, sorting: Promise<T>): Promise<T | Sorted> {
  return sorting.catch(({ message }: Error) => ({ kind: 'fault', name, message }));
}

/** For a file that the teacher says is a gradebook, whatever it is called. */
export function sortGradebook(file: File): Promise<Sorted> {
  return orFault(file.name, gradebookIn(entryOf({ path: file.name, file })));
}

async function sortFiles(files: Entry[]): Promise<{ sorted: Sorted[]; rest: Entry[] }> {
  const [sorted, rest]: [Sorted[], Entry[]] = [[], []];
  // Downloads are added in this order, so that the latest is the last.
  for (const file of files.toSorted((a, b) => a.modified! - b.modified!)) {
    const found = file.path.includes('/') ? null : await orFault(file.path, sortFile(file));
    if (found) sorted.push(found);
    else rest.push(file);
  }
  return { sorted, rest };
}

async function sortFolder(name: string, files: Entry[]): Promise<Sorted[] | null> {
  const inside = files.map(belowTop);
  if (files.some(({ path }) => COURSE_PART.test(path))) {
    const reading = courseInFolder(inside).then((it): Sorted => ({
      kind: 'course',
      name,
      files: it,
    }));
    return [await orFault(name, reading)];
  }
  // A teacher may keep the download, still zipped, in a folder with the gradebook.
  const { sorted, rest } = await sortFiles(inside);
  if (!sorted.some(({ kind }) => kind === 'work' || kind === 'class')) return null;
  return rest.length > 0 ? [...sorted, { kind: 'work', name, files: rest }] : sorted;
}

/** It never rejects: a file that cannot be used is a `fault`. */
export async function sortGiven(given: Given[]): Promise<Sorted[]> {
  const entries = given.map(entryOf).filter(({ path }) => !isLitter(path));
  const isInFolder = ({ path }: Entry): boolean => path.includes('/');
  const { sorted, rest } = await sortFiles(entries.filter((entry) => !isInFolder(entry)));
  const folders: Entry[][] = [];
  for (const [name, files] of groupBy(entries.filter(isInFolder), topOf)) {
    const found = await sortFolder(name, files);
    if (found) sorted.push(...found);
    else folders.push(files);
  }
  const files = [...rest, ...folders.flat()];
  if (files.length === 0) return sorted;
  const others = rest.length + folders.length - 1;
  const name = topOf(files[0]!) + (others > 0 ? ` and ${plural(others, 'other')}` : '');
  return [...sorted, { kind: 'work', name, files }];
}
