import { MAZE_FILE } from '../../course/lesson';
import { InputError } from '../../maze/input-error';
import { MAX_MAZE_BYTES, readMaze } from '../../maze/maze-text';
import { LIMITS } from '../../program/limits';
import type { Submission } from '../submission';
import { Allowance, attempt, UnusableWork } from './allowance';
import { entriesInZip, groupBy, tidy, type Note } from './entries';
import {
  familyOf,
  folderOf,
  isCode,
  isText,
  isZip,
  listPaths,
  nameOf,
  newestFirst,
  type Found,
  type OwnFile,
} from './file-names';
import { findProgram } from './program-files';
import { pickLesson } from './saved-work';

export type Answer = 'program' | 'maze';

const MAX_ZIP_DEPTH = 3;
/** Room to look through drafts and other lessons for the one answer. */
const ALLOWANCE: Record<Answer, number> = {
  program: 10 * LIMITS.programBytes,
  maze: MAX_MAZE_BYTES,
};

const isReadable = ({ path, skipped }: OwnFile): boolean => !skipped && /[^/]$/.test(path);

interface Reading {
  allowance: Allowance;
  note: Note;
  /** Zips that could not be opened, which matter only if the answer is nowhere else. */
  faults: UnusableWork[];
}

/** Puts each zip's files where the zip is, as unpacking it would. */
function openZips(files: OwnFile[], reading: Reading, depth = 0): OwnFile[] {
  const { allowance, note, faults } = reading;
  if (depth === MAX_ZIP_DEPTH) return files;
  const zips = groupBy(
    files.filter(({ path }) => isZip(path)),
    ({ path }) => familyOf(path),
  );
  const unpacked = [...zips.values()].flatMap((copies) => {
    const [zip, ...older] = copies.sort(newestFirst) as [OwnFile, ...OwnFile[]];
    if (older.length > 0) note(`opened ${zip.path}, not ${listPaths(older)}.`);
    const entries = attempt(() => {
      const bytes = depth === 0 ? allowance.outerZip(zip) : allowance.bytes(zip);
      return allowance.about(zip, () => entriesInZip(bytes));
    });
    if (entries instanceof UnusableWork) {
      faults.push(entries);
      return [];
    }
    const own = tidy(entries, note).map((entry) => ({
      ...entry,
      path: folderOf(zip.path) + entry.path,
      upload: zip.upload,
      late: zip.late,
    }));
    return openZips(own.filter(isReadable), reading, depth + 1);
  });
  return [...files.filter(({ path }) => !isZip(path)), ...unpacked];
}

function isMaze(text: string | UnusableWork): boolean {
  try {
    return typeof text === 'string' && Boolean(readMaze(text));
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

function findMaze(files: OwnFile[], { allowance, note }: Reading): Found | null {
  const texts = files.filter(({ path }) => isText(path) && !isCode(path)).sort(newestFirst);
  const families = groupBy(texts, ({ path }) => familyOf(nameOf(path)));
  const newest = [...families.values()].map((copies) => copies[0]!);
  const named = families.get(familyOf(MAZE_FILE))?.[0];
  const rivals = named ? newest.filter(({ upload }) => upload > named.upload) : newest;
  const file =
    (newest.length > 1
      ? rivals.find((text) => isMaze(attempt(() => allowance.text(text))))
      : null) ??
    named ??
    texts[0];
  if (!file) return null;
  const others = texts.filter((other) => other !== file);
  if (others.length > 0) note(`graded ${file.path}, not ${listPaths(others)}.`);
  const source = {
    entry: file.path,
    files: Object.fromEntries([[file.path, allowance.text(file)]]),
  };
  return { source, graded: [file] };
}

function findAnswer(
  handedIn: OwnFile[],
  answer: Answer,
  lessonId: string | undefined,
  reading: Reading,
): Found {
  const files = pickLesson(openZips(handedIn.filter(isReadable), reading), lessonId);
  const found =
    answer === 'maze'
      ? findMaze(files, reading)
      : findProgram(files, reading.allowance, reading.note);
  const source = found?.source;
  if (source?.files[source.entry]!.trim() === '')
    throw new UnusableWork('empty', `${source.entry} is empty.`);
  if (found) return found;
  if (reading.faults.length > 0) throw reading.faults.shift();
  if (files.every(({ size }) => size === 0))
    throw new UnusableWork('empty', 'There is nothing to read in what was handed in.');
  const wanted = answer === 'maze' ? 'a maze in a .txt file' : 'a program in a .ts or .js file';
  throw new UnusableWork(
    'wrong-file',
    `This lesson needs ${wanted}, but what came is ${listPaths(files)}.`,
  );
}

interface WorkRead {
  work: Submission['work'];
  /** Empty where there is no answer. */
  graded: OwnFile[];
  /** How many were read to find the answer. */
  bytes: number;
}

/** One student's answer, or why they have none. */
export function readWork(
  files: OwnFile[],
  answer: Answer,
  lessonId: string | undefined,
  note: Note,
): WorkRead {
  const reading: Reading = { allowance: new Allowance(ALLOWANCE[answer]), note, faults: [] };
  const found = attempt(() => findAnswer(files, answer, lessonId, reading));
  for (const { message } of reading.faults) note(message);
  const bytes = reading.allowance.spent;
  return found instanceof UnusableWork
    ? { work: { status: found.status, message: found.message }, graded: [], bytes }
    : { work: found.source, graded: found.graded, bytes };
}
