import type { Question } from '../../course/prediction';
import { languageOf, LANGUAGES } from '../../languages';
import type { Language } from '../../languages/language';
import type { Source } from '../../program/program';
import type { Review } from '../submission';
import type { Entry } from './entries';

/** What to look for in each student's files. */
export interface Wanted {
  answer: 'program' | 'maze' | 'prediction';
  /** What a prediction is about. */
  question?: Question;
  /** These two pick from a learner's saved work. */
  lessonId: string;
  courseId: string;
  title: string;
  /** For each language that the lesson offers. */
  starters: Map<Language['id'], Source['files']>;
}

/** One student's file, by the path that they gave it. */
export interface OwnFile extends Entry {
  /** Higher for a later upload, where the platform or a copy's number tells; otherwise 0. */
  upload: number;
  late: boolean;
  /** The platform wrote the file, around what the student typed into a box. */
  wrapper?: 'page' | 'receipt';
}

/** A student's answer, and the files that it is made of. */
export interface Found {
  source: Source;
  /** Their answer in another language. */
  alternative?: Source;
  /** The entry comes first. */
  graded: OwnFile[];
  review?: Review;
}

/** Canvas adds `-1` to a name that it has seen, and a UUID from the ninth time. A browser adds ` (1)`. */
const COPY_MARK = String.raw`-[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|-\d{1,3}| ?\(\d{1,3}\)`;
const COPY_MARKS = new RegExp(`(?:${COPY_MARK}){1,3}$`);
/** Four digits would be a year or an id. */
const BROWSER_MARKS = /(?<=\S)( ?\(\d{1,3}\)){1,3}$/;
const ENDINGS = LANGUAGES.flatMap(({ endings, otherEndings }) => [...endings, ...otherEndings]);
const ENDING = ENDINGS.join('|').replaceAll('.', '\\.');
/** Notepad and mail programs add `.txt`, and people add an extension that was only hidden. */
const CODE = new RegExp(String.raw`(${ENDING})+(?:(?:${COPY_MARK})?\.txt)?$`, 'i');

export const isCode = (path: string): boolean =>
  CODE.test(path) && !languageOf(path).lesserFiles.declarations.test(path);
/** Unlike `languageOf`, it sees through an added `.txt`. */
export const languageOfCode = (path: string): Language => languageOf(CODE.exec(path)?.[1] ?? path);
export const isNotebook = (path: string): boolean => /\.ipynb$/i.test(path);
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

export function withoutBrowserMarks(stem: string): string {
  return stem.replace(BROWSER_MARKS, '');
}

/** As `stemOf`, and the same for each copy of a file. */
export function familyOf(path: string): string {
  return stemOf(path).replace(COPY_MARKS, '');
}

/** The stems that a file may have had before it was copied: `part-1-2`, `part-1`, `part`. */
export function earlierStemsOf(path: string): string[] {
  const [stem, family] = [stemOf(path), familyOf(path)];
  const marks = [...stem.slice(family.length).matchAll(new RegExp(COPY_MARK, 'g'))];
  return [stem, ...marks.map(({ index }) => stem.slice(0, family.length + index))];
}

function copyNumber(path: string): number {
  return Number(COPY_MARKS.exec(stemOf(path))?.[0].match(/\d+/g)?.at(-1) ?? 0);
}

/** Files that were unpacked or copied together differ by moments, in no useful order. */
const SAME_MOMENT_MS = 2000;

/** A .js beside a .ts is usually its compiled form, and a file further down an older one. */
function nearestSourceFirst(a: OwnFile, b: OwnFile): number {
  const isCompiled = ({ path }: OwnFile): number =>
    Number(languageOf(path).lesserFiles.compiled.test(path));
  const depth = ({ path }: OwnFile): number => path.split('/').length;
  return isCompiled(a) - isCompiled(b) || depth(a) - depth(b);
}

/** Puts first the file that most likely counts. */
export function newestFirst(a: OwnFile, b: OwnFile): number {
  const gap = a.modified === null || b.modified === null ? 0 : b.modified - a.modified;
  return (
    b.upload - a.upload ||
    nearestSourceFirst(a, b) ||
    (Math.abs(gap) > SAME_MOMENT_MS ? gap : 0) ||
    copyNumber(b.path) - copyNumber(a.path) ||
    Number(a.path < b.path) - Number(a.path > b.path)
  );
}

/** This bounds the search in a folder of thousands of files. */
export const MAX_CANDIDATES = 200;

/** Named as the file that Check runs. */
export const isMain = ({ path }: OwnFile): boolean =>
  withoutBrowserMarks(stemOf(nameOf(path))) === stemOf(languageOf(path).mainFile);
/** `controller-2` may be Canvas's name for a new copy, or a learner's name for another tab. */
export const isController = ({ path }: OwnFile): boolean =>
  familyOf(nameOf(path)) === familyOf(languageOf(path).mainFile);

/** What is known, and not guessed, about which of two files is the answer. */
export function likeliestFirst(a: OwnFile, b: OwnFile): number {
  return (
    b.upload - a.upload ||
    Number(isMain(b)) - Number(isMain(a)) ||
    Number(isController(b)) - Number(isController(a)) ||
    nearestSourceFirst(a, b)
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
