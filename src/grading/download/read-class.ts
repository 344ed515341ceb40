import { MAX_ARCHIVE_BYTES } from '../../course/archive';
import { WORK_MANIFEST } from '../../course/work-archive';
import { byName } from '../../course/lesson-source';
import { InputError } from '../../maze/input-error';
import { notesOnOwners } from '../owner-notes';
import { action, information, type Submission, type TeacherNote } from '../submission';
import { Allowance, listingOf, orUnusable } from './allowance';
import {
  CLASS_LIMITS,
  CLASS_TOO_LARGE,
  entriesInZip,
  tidy,
  type Entry,
  type Note,
} from './entries';
import { isZip, listPaths, type Wanted } from './file-names';
import { gatherHandIns } from './hand-ins';
import { isAnonymous } from './platforms';
import { findStudents, labelsAtTop, type Student } from './students';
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
  const inner = await orUnusable(listingOf(only));
  const isDownload = Array.isArray(inner) && labelsAtTop(inner).size > 0;
  return isDownload ? withinLimit(tidy(inner, note)) : entries;
}

/**
 * What a teacher means by the files that they give: the contents of a lone zip, unless that is one
 * learner's hand-in, and else the files themselves. Rejects with InputError.
 */
export async function entriesGiven(files: Entry[]): Promise<Entry[]> {
  const [only, other] = withinLimit(files);
  if (!only || other || !isZip(only.path)) return files;
  const inside = await entriesInZip(await only.read());
  return inside.some(({ path }) => path === WORK_MANIFEST) ? files : inside;
}

/** Sorted by name. Rejects with InputError only for the class as a whole. */
export async function readStudents(
  entries: Entry[],
  lessonIds: string[],
  note: Note,
): Promise<Student[]> {
  const opened = await openLoneDownload(withinLimit(tidy(entries, note)), note);
  const students = await findStudents(opened, lessonIds, note);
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
  return students.sort((a, b) => byName(a.student, b.student) || byName(a.id ?? '', b.id ?? ''));
}

export function noSubmissions(notes: TeacherNote[]): InputError {
  const texts = notes.map(({ text }) => text);
  return new InputError(['There are no submissions in the download.', ...texts].join('\n'));
}

function noteOnHandIns({ attempts }: Student): TeacherNote[] {
  const [last, ...older] = new Set(
    attempts.flatMap(({ files }) => files.filter((it) => it.handIn)),
  );
  const others = older.filter(({ read }) => read !== last!.read);
  if (others.length === 0 || attempts[0]!.submittedAt) return [];
  return [information(`opened ${last!.path}, not ${listPaths(others)}.`)];
}

/** Each student's answer to one lesson. Rejects with InputError only for the class as a whole. */
export async function readClass(entries: Entry[], wanted: Wanted): Promise<ClassDownload> {
  const notes: TeacherNote[] = [];
  const students = await readStudents(entries, [wanted.lessonId], (each) => notes.push(each));
  const onOwners = notesOnOwners(students.map((each) => ({ ...each, name: each.student })));
  let unpacked = 0;
  const submissions: Submission[] = [];
  for (const [index, who] of students.entries()) {
    const read = await readWork(who.attempts, wanted);
    if ((unpacked += read.bytes) > CLASS_LIMITS.bytes) throw new InputError(CLASS_TOO_LARGE);
    const { platform, student, id, learners } = who;
    const { late, submittedAt, work, alternative } = read;
    submissions.push({
      ...{ platform, student, id, late, submittedAt, work, alternative },
      review: who.review ?? read.review,
      notes: [
        ...(learners.length > 0 ? onOwners[index]! : []),
        ...who.notes,
        ...noteOnHandIns(who),
        ...read.notes,
      ],
    });
  }
  return { submissions, notes };
}

export async function readClassZip(zip: Uint8Array, wanted: Wanted): Promise<ClassDownload> {
  return readClass(await entriesInZip(zip), wanted);
}

/** All of the files are one student's, who has no name. */
export async function readOneSubmission(entries: Entry[], wanted: Wanted): Promise<Submission> {
  const own = tidy(entries, () => {}).map((entry) => ({ ...entry, upload: 0, late: false }));
  const files = await gatherHandIns(own, new Allowance(MAX_ARCHIVE_BYTES));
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
