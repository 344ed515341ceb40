import { digestOf } from '../../course/lesson-changes';
import { byName } from '../../course/lesson-source';
import { randomHex } from '../../course/course-file';
import { type CourseSource } from '../../course/course-source';
import { InputError } from '../../maze/input-error';
import { tryReading } from '../../maze/try-reading';
import { isCopyOf, readAllLessons } from '../download/all-lessons';
import { CLASS_LIMITS, CLASS_TOO_LARGE, type Entry } from '../download/entries';
import { classesByLesson } from '../download/lesson-folders';
import type { Answer, Lessons } from '../download/loose-files';
import { isNameless } from '../download/pile';
import { noSubmissions, readStudents } from '../download/read-class';
import type { CourseJob } from '../judge-class';
import { lessonToGrade } from '../lesson-to-grade';
import { likenessOf } from '../likeness';
import { action, type TeacherNote } from '../submission';
import { contentOf, withAttempt } from './attempts';
import { attemptsAt } from './cell';
import { lessonIdsOf } from './columns';
import { distinct } from './edits';
import { aliasesOf, matchStudents, type Arrival, type Match } from './match-students';
import { regrade } from './regrade';
import type { Attempt, ClassTable, Student } from './table';

const BUILT_IN_ID = 'built-in';

export interface DownloadOptions {
  /** Such as the name of its file. */
  name?: string;
  /** The lesson that programs outside a hand-in are for. In a table of one lesson, it is that one. */
  forLesson?: string;
}

interface Handed extends Arrival, Pick<Student, 'uploads' | 'notes'> {
  answers: Answer[];
}

async function read(
  entries: Entry[],
  lessons: Lessons,
  notes: TeacherNote[],
  job: CourseJob,
): Promise<Handed[]> {
  const handed: Handed[] = [];
  let unpacked = 0;
  for (const who of await readStudents(entries, lessons.ids, (note) => notes.push(note))) {
    job.signal?.throwIfAborted();
    const { platform, id, student: name, learners, uploads } = who;
    const { answers, notes } = await readAllLessons(who, lessons);
    unpacked += answers.reduce((sum, { bytes }) => sum + bytes, 0);
    if (unpacked > CLASS_LIMITS.bytes) throw new InputError(CLASS_TOO_LARGE);
    const contents = answers.map((it) => [it.lesson, it.savedAt, it.late, contentOf(it)]);
    handed.push({
      ...{ platform, id, name, learners, uploads, answers },
      notes: [...who.notes, ...notes],
      isNameless: platform === 'plain' && isNameless(name, lessons.ids),
      digest: digestOf(JSON.stringify([platform, id, name, learners, uploads, contents])),
    });
  }
  return handed;
}

function attemptOf(answer: Answer, download: number): Attempt {
  const { late, submittedAt, work, alternative, review, notes, savedAt, learner, history } = answer;
  return {
    download,
    late,
    submittedAt,
    work,
    alternative,
    review,
    notes,
    savedAt,
    learner,
    history,
  };
}

function withAnswers(student: Student, answers: Answer[], download: number): Student {
  let { attempts, unplaced = [] } = student;
  // A file that could not be read is settled by one that can.
  if (answers.some(({ work }) => 'files' in work))
    unplaced = unplaced.filter(({ work }) => 'files' in work);
  for (const answer of answers) {
    const [{ lesson }, attempt] = [answer, attemptOf(answer, download)];
    if (lesson === null) unplaced = withAttempt(unplaced, attempt);
    else {
      const earlier = attemptsAt({ ...student, attempts }, lesson);
      attempts = { ...attempts, [lesson]: withAttempt(earlier, attempt) };
    }
  }
  const placed = Object.values(attempts).flat();
  return { ...student, attempts, unplaced: unplaced.filter((each) => !isCopyOf(each, placed)) };
}

function withHanded(student: Student, handed: Handed, download: number, by?: Match['by']): Student {
  const { platform, id, name, learners, uploads, digest } = handed;
  const known = student.learners.map((learner) => learner.id);
  const isNewLearner = known.length > 0 && learners.some((it) => !known.includes(it.id));
  const guess = action(
    'a later hand-in has this name, and is from another browser. It is taken to be the same student. If it is not, separate the two.',
  );
  // Feedback goes back through a platform, so work that came by mail leaves its ids alone.
  const isAddressed = platform !== 'plain' || student.platform === 'plain';
  return {
    ...withAnswers(student, handed.answers, download),
    ...(isAddressed && { platform, id, uploads, lastDownload: download }),
    learners: distinct([...learners, ...student.learners]),
    aliases: distinct([
      ...aliasesOf(student),
      { platform, id, name, learners: learners.map((it) => it.id) },
    ]),
    received: [...(student.received ?? []), digest],
    notes: distinct([
      ...student.notes,
      ...handed.notes,
      ...(by === 'name' && isNewLearner && platform === 'plain' ? [guess] : []),
    ]),
  };
}

function newStudent({ platform, id, name }: Handed): Student {
  const nothing = { learners: [], uploads: [], notes: [], attempts: {}, marks: {} };
  return { key: randomHex(8), platform, id, name, ...nothing };
}

function withClass(table: ClassTable, all: Handed[], lessonIds: string[]): Student[] | null {
  const students = new Map(table.students.map((student) => [student.key, student]));
  const hasNoName = (name: string): boolean => isNameless(name, lessonIds);
  let isChanged = false;
  // Work by mail may lie beside a platform's download, and belongs in the rows that this makes.
  for (const isPlain of [false, true]) {
    const some = all.filter(({ platform }) => (platform === 'plain') === isPlain);
    const matches = matchStudents([...students.values()], some, hasNoName);
    for (const handed of some) {
      const match = matches.get(handed);
      const student = match ? students.get(match.student.key)! : newStudent(handed);
      if (student.received?.includes(handed.digest)) {
        students.set(student.key, { ...student, repeatedIn: table.downloads.length });
        continue;
      }
      // Canvas runs a name's words together, until a hand-in says how it is written.
      const isRunTogether =
        !/\s/.test(student.name) && likenessOf(student.name, handed.name) === 'same';
      const takesName = (hasNoName(student.name) || isRunTogether) && !handed.isNameless;
      const name = takesName ? handed.name : student.name;
      const added = withHanded(student, handed, table.downloads.length, match?.by);
      students.set(student.key, { ...added, name });
      isChanged = true;
    }
  }
  return isChanged ? [...students.values()].sort((a, b) => byName(a.name, b.name)) : null;
}

/** Courses share lessons' ids, and the class's own course may have changed those lessons. */
function doubtAbout({ id, title }: CourseSource, answers: Answer[]): string | undefined {
  if (answers.length === 0) return `has no work for any lesson of "${title}".`;
  const courses = new Set(answers.flatMap(({ course }) => course ?? []));
  // A class may do built-in lessons on another site than its teacher's.
  const other = [...courses].find((course) => course !== BUILT_IN_ID);
  if (other !== undefined && !courses.has(id))
    return `has work from the course "${other}", but it is graded by the lessons of "${title}".`;
}

/**
 * Reads a download once, merges its students and their work in, and runs what has not been run.
 * Rejects with InputError, or if it is cancelled.
 */
export async function addDownload(
  table: ClassTable,
  entries: Entry[],
  job: CourseJob,
  { name = 'download', forLesson }: DownloadOptions = {},
): Promise<ClassTable> {
  const [only, another] = table.columns;
  const ids = lessonIdsOf(job.course);
  const lessons: Lessons = {
    ids,
    courseId: table.courseId,
    forLesson: forLesson
      ? lessonToGrade(job.course, forLesson).id
      : another
        ? undefined
        : only?.lesson,
    wantedFor(id) {
      const lesson = ids.includes(id) && tryReading(() => lessonToGrade(job.course, id));
      return !lesson || lesson instanceof InputError
        ? null
        : { ...lesson.wanted, courseId: table.courseId };
    },
  };
  const notes: TeacherNote[] = [];
  let students: Student[] | null = null;
  const all: Handed[] = [];
  for (const [lesson, part] of classesByLesson(entries, ids) ?? [
    [lessons.forLesson, entries] as const,
  ]) {
    const handed = await read(part, { ...lessons, forLesson: lesson }, notes, job);
    students =
      withClass({ ...table, students: students ?? table.students }, handed, ids) ?? students;
    all.push(...handed);
  }
  if (all.length === 0) throw noSubmissions(notes);
  const doubt = doubtAbout(
    job.course,
    all.flatMap(({ answers }) => answers),
  );
  if (doubt) notes.push(action(`${name} ${doubt} Is that the right course?`));
  const downloads = [...table.downloads, { name, addedAt: Date.now(), notes }];
  return regrade(students ? { ...table, students, downloads } : table, job);
}
