import { byName } from '../../course/lesson-source';
import { InputError } from '../../maze/input-error';
import type { Submission } from '../submission';
import {
  CLASS_LIMITS,
  CLASS_TOO_LARGE,
  entriesInZip,
  tidy,
  type Entry,
  type Note,
} from './entries';
import { isZip, listPaths } from './file-names';
import { findStudents, labelsAtTop } from './students';
import { readWork, type Answer } from './work';

export type { Answer, Entry };

export interface ClassDownload {
  /** Sorted by student. */
  submissions: Submission[];
  /** What was skipped or chosen, and why. */
  notes: string[];
}

function withinLimit(entries: Entry[]): Entry[] {
  if (entries.reduce((sum, { size }) => sum + size, 0) <= CLASS_LIMITS.bytes) return entries;
  throw new InputError(CLASS_TOO_LARGE);
}

/** A folder or zip may hold nothing but the platform's zip, still packed. */
function openLoneDownload(entries: Entry[], note: Note): Entry[] {
  const [only, ...others] = entries.filter(({ path }) => !path.endsWith('/'));
  if (
    !only ||
    others.length > 0 ||
    !isZip(only.path) ||
    only.skipped ||
    labelsAtTop(entries).size > 0
  )
    return entries;
  let inner: Entry[];
  try {
    inner = entriesInZip(only.read());
  } catch (error) {
    if (error instanceof InputError) return entries;
    throw error;
  }
  return labelsAtTop(inner).size > 0 ? withinLimit(tidy(inner, note)) : entries;
}

/** `lessonId` picks from a learner's saved work. Throws InputError only for the class as a whole. */
export function readClass(entries: Entry[], answer: Answer, lessonId?: string): ClassDownload {
  const notes: string[] = [];
  const note: Note = (text) => notes.push(text);
  const students = findStudents(openLoneDownload(withinLimit(tidy(entries, note)), note), note);
  if (students.length > CLASS_LIMITS.submissions) {
    throw new InputError(
      'A class can have at most 10,000 submissions, and this one has more. Grade it in parts.',
    );
  }
  students.sort((a, b) => byName(a.student, b.student) || byName(a.id ?? '', b.id ?? ''));

  let unpacked = 0;
  const submissions = students.map(({ files, ...who }) => {
    if (who.student.includes('\uFFFD'))
      note(`${who.student}: this name is not in UTF-8, so a letter is lost.`);
    const { work, graded, bytes } = readWork(files, answer, lessonId, (text) =>
      note(`${who.student}: ${text}`),
    );
    if ((unpacked += bytes) > CLASS_LIMITS.bytes) throw new InputError(CLASS_TOO_LARGE);
    const late = graded.length > 0 ? graded.some((file) => file.late) : who.late;
    const lateFiles = files.filter((file) => file.late);
    if (!late && lateFiles.length > 0)
      note(
        `${who.student}: not marked late, since what came late was not graded: ${listPaths(lateFiles)}.`,
      );
    return { ...who, late, work };
  });
  return { submissions, notes };
}

export function readClassZip(zip: Uint8Array, answer: Answer, lessonId?: string): ClassDownload {
  return readClass(entriesInZip(zip), answer, lessonId);
}

/** All of the files are one student's. */
export function readOneSubmission(
  entries: Entry[],
  answer: Answer,
  lessonId?: string,
): Submission['work'] {
  const ignore: Note = () => {};
  const files = tidy(entries, ignore).map((entry) => ({ ...entry, upload: 0, late: false }));
  return readWork(files, answer, lessonId, ignore).work;
}
