import type { Source } from '../../program/program';
import type { Entry } from './entries';

/** One student's file, by the path that they gave it. */
export interface OwnFile extends Entry {
  /** Higher for a later upload, where the platform or a copy's number tells; otherwise 0. */
  upload: number;
  late: boolean;
}

/** A student's answer, and the files that it is made of. */
export interface Found {
  source: Source;
  graded: OwnFile[];
}

/** Notepad and mail programs add `.txt`, and people add an extension that was only hidden. */
const CODE = /(\.(m?[jt]s|[jt]sx))+(?:(-\d+| ?\(\d+\))?\.txt)?$/i;
/** Canvas adds `-1` to a name that it has seen, and a browser adds ` (1)`. */
const COPY_MARKS = /(-\d{1,3}| ?\(\d{1,3}\)){1,3}$/;

export const isCode = (path: string): boolean => CODE.test(path) && !/\.d(-\d+)?\.ts$/i.test(path);
export const isZip = (path: string): boolean => /\.zip$/i.test(path);
export const isText = (path: string): boolean => /\.txt$/i.test(path);
export const nameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);
export const folderOf = (path: string): string => path.slice(0, path.lastIndexOf('/') + 1);

export function withoutExtension(path: string): string {
  return path.replace(CODE.test(path) ? CODE : /(?<=[^/])\.\w{1,7}$/, '');
}

/** The same for any letter case, extension or way of writing an accent. */
export function stemOf(path: string): string {
  return withoutExtension(path).normalize().toLowerCase();
}

/** As `stemOf`, and the same for each copy of a file. */
export function familyOf(path: string): string {
  return stemOf(path).replace(COPY_MARKS, '');
}

/** The stems that a file may have had before it was copied: `part-1-2`, `part-1`, `part`. */
export function earlierStemsOf(path: string): string[] {
  const [stem, family] = [stemOf(path), familyOf(path)];
  const marks = [...stem.slice(family.length).matchAll(/-| ?\(/g)];
  return [stem, ...marks.map(({ index }) => stem.slice(0, family.length + index))];
}

function copyNumber(path: string): number {
  return Number(COPY_MARKS.exec(stemOf(path))?.[0].match(/\d+/g)?.at(-1) ?? 0);
}

/** Files that were unpacked or copied together differ by moments, in no useful order. */
const SAME_MOMENT_MS = 2000;

/** Puts first the file that most likely counts. A .js beside a .ts is usually its compiled form. */
export function newestFirst(a: OwnFile, b: OwnFile): number {
  const isScript = ({ path }: OwnFile): number => Number(/\.m?js$/i.test(path));
  const depth = ({ path }: OwnFile): number => path.split('/').length;
  const gap = a.modified === null || b.modified === null ? 0 : b.modified - a.modified;
  return (
    b.upload - a.upload ||
    isScript(a) - isScript(b) ||
    depth(a) - depth(b) ||
    (Math.abs(gap) > SAME_MOMENT_MS ? gap : 0) ||
    copyNumber(b.path) - copyNumber(a.path) ||
    Number(a.path < b.path) - Number(a.path > b.path)
  );
}

/** For a message, which must stay short however many files there are. */
export function listPaths(files: { path: string }[]): string {
  const shown = files
    .slice(0, 3)
    .map(({ path }) => path)
    .join(', ');
  return files.length > 3 ? `${shown} and ${files.length - 3} more` : shown;
}
