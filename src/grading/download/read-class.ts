import { byName } from '../../course/lesson-source';
import { InputError } from '../../maze/input-error';
import { action, information, type Submission, type TeacherNote } from '../submission';
import {
  CLASS_LIMITS,
  CLASS_TOO_LARGE,
  entriesInZip,
  tidy,
  type Entry,
  type Note,
} from './entries';
import { isZip, listPaths, type Wanted } from './file-names';
import { isAnonymous } from './platforms';
import { findStudents, labelsAtTop, type Student } from './students';
import { readWork } from './work';

export type { Entry, Wanted };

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
    inner = await entriesInZip(await only.read());
  } catch (error) {
    if (error instanceof InputError) return entries;
    throw error;
  }
  return labelsAtTop(inner).size > 0 ? withinLimit(tidy(inner, note)) : entries;
}

async function submissionOf(
  { attempts, ...who }: Student,
  wanted: Wanted,
): Promise<{ submission: Submission; bytes: number }> {
  const { work, graded, attempt, review, notes, bytes } = await readWork(attempts, wanted);
  const late = graded.length > 0 ? graded.some((file) => file.late) : attempt.late;
  const lateFiles = attempts[0]!.files.filter((file) => file.late);
  if (!late && lateFiles.length > 0) {
    const files = listPaths(lateFiles);
    notes.push(information(`not marked late, since what came late was not graded: ${files}.`));
  }
  const submission = {
    ...who,
    ...{ work, late, submittedAt: attempt.submittedAt },
    review: who.review ?? review,
    notes: [...who.notes, ...notes],
  };
  return { submission, bytes };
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
  for (const student of students) {
    const { submission, bytes } = await submissionOf(student, wanted);
    if ((unpacked += bytes) > CLASS_LIMITS.bytes) throw new InputError(CLASS_TOO_LARGE);
    submissions.push(submission);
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
  const { work } = await readWork([{ ...when, files }], wanted);
  return { platform: 'plain', student: '', id: null, ...when, work, notes: [] };
}
