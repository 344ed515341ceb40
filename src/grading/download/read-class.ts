import { byName } from '../../course/lesson-source';
import { InputError } from '../../maze/input-error';
import { action, type Submission, type TeacherNote } from '../submission';
import { about, orUnusable } from './allowance';
import {
  CLASS_LIMITS,
  CLASS_TOO_LARGE,
  entriesInZip,
  tidy,
  type Entry,
  type Note,
} from './entries';
import { isZip, type Wanted } from './file-names';
import { isAnonymous } from './platforms';
import { findStudents, labelsAtTop } from './students';
import { readWork } from './work';

export interface ClassDownload {
  /** Sorted by student. */
  submissions: Submission[];
  /** Of the download as a whole. Where one needs action, somebody's work may have no submission. */
  notes: TeacherNote[];
}

function withinLimit(entries: Entry[]): Entry[] {
  if (entries.reduce((sum, { size }) => sum + size, 0) <= CLASS_LIMITS.bytes) return entries;
  throw new InputError(CLASS_TOO_LARGE);
}

/** A folder or zip may hold nothing but the platform's zip, still packed. */
async function openLoneDownload(entries: Entry[], note: Note): Promise<Entry[]> {
  const [only, ...others] = entries.filter(({ path }) => !path.endsWith('/'));
  const isLoneZip = only && others.length === 0 && isZip(only.path) && !only.skipped;
  if (!isLoneZip || labelsAtTop(entries).size > 0) return entries;
  const inner = await orUnusable(about(only, () => only.read().then(entriesInZip)));
  const isDownload = Array.isArray(inner) && labelsAtTop(inner).size > 0;
  return isDownload ? withinLimit(tidy(inner, note)) : entries;
}

/** Rejects with InputError only for the class as a whole. */
export async function readClass(entries: Entry[], wanted: Wanted): Promise<ClassDownload> {
  const notes: TeacherNote[] = [];
  const note: Note = (each) => notes.push(each);
  const opened = await openLoneDownload(withinLimit(tidy(entries, note)), note);
  const students = await findStudents(opened, wanted, note);
  if (students.length > CLASS_LIMITS.submissions) {
    throw new InputError(
      'A class can have at most 10,000 submissions, and this one has more. Grade it in parts.',
    );
  }
  if (students.some(isAnonymous)) {
    note(
      action(
        'This work is anonymous, so it cannot be matched to students. Download it again once Canvas shows the names.',
      ),
    );
  }
  students.sort((a, b) => byName(a.student, b.student) || byName(a.id ?? '', b.id ?? ''));

  let unpacked = 0;
  const submissions: Submission[] = [];
  for (const { attempts, ...who } of students) {
    const { bytes, review, notes: onWork, ...work } = await readWork(attempts, wanted);
    if ((unpacked += bytes) > CLASS_LIMITS.bytes) throw new InputError(CLASS_TOO_LARGE);
    submissions.push({
      ...who,
      ...work,
      review: who.review ?? review,
      notes: [...who.notes, ...onWork],
    });
  }
  return { submissions, notes };
}

export async function readClassZip(zip: Uint8Array, wanted: Wanted): Promise<ClassDownload> {
  return readClass(await entriesInZip(zip), wanted);
}

/** All of the files are one student's, who has no name. */
export async function readOneSubmission(entries: Entry[], wanted: Wanted): Promise<Submission> {
  const files = tidy(entries, () => {}).map((entry) => ({ ...entry, upload: 0, late: false }));
  const when = { late: false, submittedAt: null };
  const { work, alternative, review } = await readWork([{ ...when, files }], wanted);
  return {
    platform: 'plain',
    student: '',
    id: null,
    ...when,
    work,
    alternative,
    review,
    notes: [],
  };
}
