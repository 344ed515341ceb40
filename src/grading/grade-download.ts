import { byName } from '../course/lesson-source';
import { InputError } from '../maze/input-error';
import { plainText } from '../program/plain-text';
import type { Wanted } from './download/file-names';
import { noSubmissions, type ClassDownload } from './download/read-class';
import { gradeClass, type Graded, type GradedClass } from './grade-class';
import { fillGradebook } from './gradebook/fill';
import { readGradebook, type Gradebook } from './gradebook/gradebook';
import { tellingApart } from './gradebook/names';
import { placeOnRoster, readsStatus, type Roster } from './gradebook/roster';
import { chooseTarget, GradebookError, type SheetChoices, type Target } from './gradebook/target';
import { judgeClass, type CourseJob, type JudgedClass } from './judge-class';
import { markLate, notesOnLateness, type LatePolicy } from './lateness';
import { lessonToGrade, type LessonToGrade } from './lesson-to-grade';
import { filesOf, PUBLIC_SEED_NOTE } from './outputs';
import { action, CERTAIN, information } from './submission';
import type { Row, Submission, TeacherNote } from './submission';

/** What the teacher can change without any program being run again. */
export interface GradingChoices extends LatePolicy, SheetChoices {
  sheet?: Uint8Array;
}

export interface GradingJob extends CourseJob {
  lesson: string;
  readClass(wanted: Wanted): Promise<ClassDownload>;
}

export interface JudgedDownload extends JudgedClass {
  download: ClassDownload;
  hasSecretSeed: boolean;
}

export interface Results {
  graded: GradedClass;
  /** Those who handed in, and then those on the gradebook who have no work. */
  rows: Row[];
  /** What the teacher should know before posting the grades. Those that need action come first. */
  notes: TeacherNote[];
  /** By path. */
  files: Map<string, Uint8Array>;
}

interface Plan {
  submissions: Submission[];
  sheet?: { book: Gradebook; target: Target; roster: Roster };
}

/** All that can be refused is refused here. */
function planOf(
  { id, title }: Pick<LessonToGrade, 'id' | 'title'>,
  download: ClassDownload,
  choices: GradingChoices,
): Plan {
  const marked = markLate(download.submissions, choices);
  const nameOf = tellingApart(marked.map(({ student }) => student));
  const named = marked.map((each) => ({ ...each, student: nameOf(each.student, each.id) }));
  if (!choices.sheet) return { submissions: named };
  try {
    const students = marked.map(({ student }) => student);
    const book = readGradebook(choices.sheet, students);
    const target = chooseTarget(book, [id, title], choices);
    const roster = placeOnRoster(book, marked);
    roster.isComplete &&= !download.notes.some(({ needsAction }) => needsAction);
    const submissions = roster.submissions.map((each, index) =>
      roster.owners[index]!.length > 0 ? each : named[index]!,
    );
    return { submissions, sheet: { book, target, roster } };
  } catch (error) {
    const isGeneral = error instanceof InputError && !(error instanceof GradebookError);
    throw isGeneral ? new GradebookError(error.message) : error;
  }
}

/** The long part of the job, for page and command alike. Wrong choices are refused before the wait. */
export async function judgeDownload(
  job: GradingJob,
  choices: GradingChoices,
): Promise<JudgedDownload> {
  const { course } = job;
  const lesson = lessonToGrade(course, job.lesson);
  const download = await job.readClass(lesson.wanted);
  if (download.submissions.length === 0) throw noSubmissions(download.notes);
  planOf(lesson, download, choices);
  const judged = await judgeClass(lesson, download.submissions, job);
  return { ...judged, download, hasSecretSeed: course.hasSecretSeedFor(lesson.id) };
}

function rowOf(graded: Graded, work: number): Row {
  const { student, id, late, score, status, language, note, judgement, checkFault } = graded;
  const isCertain = CERTAIN.has(status);
  const asRun = judgement && !isCertain ? `As it was run, it would score ${score}.` : '';
  return {
    ...{ student, id, late, status, work },
    ...(language && { language }),
    score: isCertain ? score : null,
    note: [note, checkFault, asRun, judgement?.failure?.message].filter(Boolean).join(' '),
  };
}

function notesOnWork(submissions: Submission[], rows: Row[]): TeacherNote[] {
  return submissions.flatMap(({ student, notes }, index) => {
    const { score, note } = rows[index]!;
    const look = score === null ? [action(`no grade is given until you look at it. ${note}`)] : [];
    return [...look, ...notes].map((each) => ({ ...each, text: `${student}: ${each.text}` }));
  });
}

/** Throws InputError for choices that do not fit. */
export function resultsOf(judged: JudgedDownload, choices: GradingChoices): Results {
  const { submissions, sheet } = planOf(judged.lesson, judged.download, choices);
  const graded = gradeClass(judged, submissions, choices.latePenalty);
  const handedIn = graded.students.map(rowOf);
  const filled =
    sheet && fillGradebook(sheet.book, sheet.target, sheet.roster, handedIn, choices.allowLower);
  const notes = [
    ...judged.download.notes,
    ...(sheet?.roster.notes ?? []),
    ...(filled?.notes ?? []),
    ...notesOnLateness(submissions, choices, sheet ? readsStatus(sheet.book) : false),
    ...notesOnWork(submissions, handedIn),
    ...(judged.hasSecretSeed ? [] : [information(PUBLIC_SEED_NOTE)]),
  ].map((note) => ({ ...note, text: plainText(note.text) }));
  notes.sort((a, b) => Number(b.needsAction) - Number(a.needsAction));
  const rows = (filled?.rows ?? handedIn).toSorted(
    (a, b) => Number(a.work === null) - Number(b.work === null) || byName(a.student, b.student),
  );
  return { graded, rows, notes, files: filesOf(graded, rows, notes, filled?.sheet) };
}
