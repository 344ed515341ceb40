import type { WorkHistory } from '../../course/work-history';
import { joinHistories } from '../download/histories';
import { gradeOf, type Graded } from '../grade-class';
import type { Judgement } from '../judgement';
import { markLate } from '../lateness';
import { CERTAIN } from '../submission';
import { columnOf } from './columns';
import type { Attempt, Cell, ClassTable, Column, Marks, Student } from './table';

/** A lesson or a line may be called `constructor`, which every object seems to have. */
export function own<T>(record: Record<string, T> | undefined, key: string): T | undefined {
  return record && Object.hasOwn(record, key) ? record[key] : undefined;
}

const rounded = (points: number): number => Math.round(Number((points * 100).toFixed(6))) / 100;

export const attemptsAt = (student: Student, lesson: string): Attempt[] =>
  own(student.attempts, lesson) ?? [];

/** From all their hand-ins, and in both languages. */
export function historyOf(student: Student, lesson: string): WorkHistory | undefined {
  return joinHistories(attemptsAt(student, lesson).map(({ history }) => history));
}

interface Tried {
  attempt: Attempt;
  /** Null until it has been run by the lesson as it is now. */
  graded: Graded | null;
}

function gradeAttempt(table: ClassTable, who: Student, column: Column, attempt: Attempt): Tried {
  const { platform, name: student, id } = who;
  const [submission] = markLate([{ ...attempt, platform, student, id }], table);
  const isRun = attempt.judged?.digest === column.digest;
  if (!isRun && !('status' in attempt.work)) return { attempt, graded: null };
  const { source = null, judgement = null, misfit } = isRun ? attempt.judged! : {};
  const work = misfit ? ({ status: 'wrong-file', message: misfit } as const) : attempt.work;
  return {
    attempt,
    graded: gradeOf({ ...submission!, work }, { source, judgement }, table.latePenalty),
  };
}

const certainScore = ({ graded }: Tried): number | null =>
  graded && CERTAIN.has(graded.status) ? graded.score : null;

/** The attempt that counts. Undefined if the lesson is not begun. */
export function countingAttempt(
  table: ClassTable,
  who: Student,
  column: Column,
): Tried | undefined {
  const tried = attemptsAt(who, column.lesson)
    .filter(({ judged }) => !judged?.isStarter)
    .map((attempt) => gradeAttempt(table, who, column, attempt));
  const latest = tried.at(-1);
  if (table.counts === 'latest' || !latest) return latest;
  const best = tried.reduce((a, b) => ((certainScore(b) ?? -1) >= (certainScore(a) ?? -1) ? b : a));
  // One without a score may be better. A file that was no answer is settled by handing in again.
  const isOpen = (each: Tried): boolean =>
    certainScore(each) === null && (each === latest || each.graded?.source !== null);
  return certainScore(best) === 100 ? best : (tried.findLast(isOpen) ?? best);
}

/** Out of 100, with the teacher's marks in place of what those lines earned. */
function runScore({ lines }: Column, judgement: Judgement | null, marks?: Marks): number {
  const score = judgement?.score ?? 0;
  const judged = judgement?.lines.length ? judgement.lines : lines;
  const all = judged.map((line) => {
    const mark = own(marks?.lines, line.name);
    const earned = 'status' in line && line.status === 'passed' ? line.points : 0;
    return { ...line, earned, mark: mark === undefined ? mark : Math.min(mark, line.points) };
  });
  if (all.every(({ mark }) => mark === undefined)) return score;
  const left = all.reduce((sum, { points, mark, earned }) => sum - points + (mark ?? earned), 100);
  // Lines need not add up to 100. One mark must not also give the rest to a program that scored 0.
  const given = all.reduce((sum, { mark }) => sum + (mark ?? 0), 0);
  return Math.max(0, score > 0 ? left : Math.min(left, given));
}

function mistakeIn(judgement: Judgement | null): string | null {
  if (!judgement?.failure) return null;
  const { lines, failureLine, failure } = judgement;
  const line = lines.length > 1 && failureLine !== null ? lines[failureLine]!.name : '';
  return JSON.stringify([line, ...Object.entries(failure.category).sort().flat()]);
}

const UNPLACED = 'Some of their work is not placed in a lesson yet, and may be for this one.';

export function cellOf(table: ClassTable, student: Student, lesson: string): Cell {
  const column = columnOf(table, lesson);
  const marks = own(student.marks, lesson);
  const tried = countingAttempt(table, student, column);
  const graded = tried?.graded;
  const judgement = graded?.judgement ?? null;
  const asRun = tried ? certainScore(tried) : 0;
  const isInDoubt = !!student.unplaced?.length && asRun !== null && asRun < 100;
  const earned = isInDoubt ? null : asRun;

  const markOf = ({ name }: { name: string }): number | undefined => own(marks?.lines, name);
  const unmarked = tried ? column.handItems.filter((line) => markOf(line) === undefined) : [];
  const share = 1 - column.handItems.reduce((sum, { points }) => sum + points, 0) / 100;
  const whole = column.handItems.reduce(
    (sum, line) => sum + Math.min(markOf(line) ?? 0, line.points),
    runScore(column, judgement, marks) * share,
  );
  const marked = rounded(Math.max(0, whole - (graded?.late ? table.latePenalty : 0)));
  const runLines = judgement?.lines.length ? judgement.lines : column.lines;
  const isChanged = marks?.score !== undefined || runLines.some((it) => markOf(it) !== undefined);
  const isMarked = isChanged || column.handItems.some((line) => markOf(line) !== undefined);

  const mistake = mistakeIn(judgement);
  const comments = [mistake && own(column.sharedComments, mistake), marks?.comment];
  const notes = [
    isInDoubt && UNPLACED,
    graded?.note,
    graded?.checkFault,
    judgement && earned === null && `As it was run, it would score ${graded!.score}.`,
    unmarked.length > 0 &&
      marks?.score === undefined &&
      `Still to be marked by hand: ${unmarked.map(({ name }) => name).join(', ')}.`,
  ];
  return {
    status: isInDoubt ? 'needs-review' : tried ? (graded?.status ?? 'waiting') : 'missing',
    score: marks?.score ?? (earned === null || unmarked.length > 0 ? null : marked),
    earned,
    late: graded?.late ?? false,
    isChanged,
    hasNewerWork: isMarked && attemptsAt(student, lesson).length > marks!.attemptsSeen,
    attempt: tried?.attempt ?? null,
    mistake,
    comments: comments.flatMap((comment) => (comment?.trim() ? comment : [])),
    note: notes.filter(Boolean).join(' '),
  };
}

/** Out of 100. Null while a cell that has weight has no certain score, or if none has weight. */
export function totalOf(table: ClassTable, student: Student): number | null {
  let [sum, weights] = [0, 0];
  for (const { lesson, weight } of table.columns.filter((column) => column.weight > 0)) {
    const { score } = cellOf(table, student, lesson);
    if (score === null) return null;
    sum += score * weight;
    weights += weight;
  }
  return weights > 0 ? rounded(sum / weights) : null;
}

/** The work that counts of each who has any, for `rankingOf` and `groupsOf`. It has no marks. */
export function gradedIn(table: ClassTable, lesson: string): (Graded & { key: string })[] {
  const column = columnOf(table, lesson);
  return table.students.flatMap((student) => {
    const graded = countingAttempt(table, student, column)?.graded;
    return graded ? { ...graded, key: student.key } : [];
  });
}
