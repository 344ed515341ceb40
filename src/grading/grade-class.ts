import { lessonIn } from '../course/lesson';
import { teacherFile } from '../course/teacher-code';
import { languageOf } from '../languages';
import type { Source } from '../program/program';
import type { Judged } from './judge-answers';
import type { JudgedClass } from './judge-class';
import type { Judgement } from './judgement';
import type { Grade, Status, Submission } from './submission';

export interface Graded extends Grade {
  source: Source | null;
  judgement: Judgement | null;
  /** The points that being late cost. */
  penalty: number;
  /** Why it could not be judged, or must be looked at. */
  note: string;
  /** How the lesson's check broke on it. For the teacher alone. */
  checkFault?: string;
}

export interface GradedClass extends Omit<JudgedClass, 'judgements' | 'sources'> {
  /** One for each submission. */
  students: Graded[];
}

function statusOf(
  { work, review }: Pick<Submission, 'work' | 'review'>,
  judgement: Judgement | null,
  checkFile: string,
): [Status, string] {
  if ('status' in work)
    return [review ? 'needs-review' : work.status, review?.reason ?? work.message];
  if (!judgement)
    return ['needs-review', 'The program took too long here on two tries, so it has no score.'];
  // The student reads this too, and the check's own error could quote a private maze.
  if (judgement.checkFault)
    return [
      'needs-review',
      `The lesson's ${checkFile} broke on this program, so it has no score. The fault is the lesson's.`,
    ];
  const compiles = judgement.failure?.category.kind !== 'does-not-compile';
  // Lines that are not the given ones are refused before they are compiled.
  const wasRun = compiles && judgement.failure?.category.kind !== 'other-lines';
  const result = { 'it passes': judgement.passed, 'it compiles': wasRun };
  if (review && !(review.unless && result[review.unless])) return ['needs-review', review.reason];
  if (!compiles) return ['compile-error', ''];
  return [judgement.passed ? 'passed' : 'failed', ''];
}

/** `checkFile` is what the lesson's own check is called. */
export function gradeOf(
  submission: Omit<Submission, 'platform' | 'submittedAt' | 'notes'>,
  { source, judgement }: Judged,
  latePenalty: number,
  checkFile = 'check',
): Graded {
  const { student, id, late, alternative } = submission;
  const [status, why] = statusOf(submission, judgement, checkFile);
  const choice =
    alternative && `Of two answers, ${source!.entry} counts: the other scores no more.`;
  const note = why || (choice ?? '');
  const earned = judgement?.score ?? 0;
  const penalty = late ? Math.min(earned, latePenalty) : 0;
  const score = Math.round((earned - penalty) * 100) / 100;
  return {
    student,
    id,
    late,
    score,
    status,
    note,
    penalty,
    ...(judgement?.checkFault
      ? { judgement: null, checkFault: judgement.checkFault }
      : { judgement }),
    source,
  };
}

export function gradeClass(
  { lesson, judgements, sources, similarity }: JudgedClass,
  submissions: Submission[],
  latePenalty: number,
): GradedClass {
  const students = submissions.map((each, at) => {
    const [source, judgement] = [sources[at]!, judgements[at]!];
    const { check = {} } = lessonIn(lesson, languageOf(source?.entry ?? '').id);
    return gradeOf(each, { source, judgement }, latePenalty, teacherFile('check', check));
  });
  const languages = sources.map((source) => source && languageOf(source.entry));
  if (new Set(languages.filter(Boolean)).size > 1)
    students.forEach((student, at) => (student.language = languages[at] ?? undefined));
  return { lesson, students, similarity };
}
