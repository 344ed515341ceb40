import type { Lesson } from '../course/lesson';
import { DOES_NOT_COMPILE } from '../course/verdict';
import { InputError } from '../maze/input-error';
import type { Source } from '../program/program';
import type { Judgement } from './judgement';
import { Pool, type StartGrader } from './pool';
import type { Similarity } from './similarity/find-similar';
import type { Grade, Status, Submission } from './submission';

export interface LatePolicy {
  /** Points off, out of 100. */
  latePenalty: number;
  /** `YYYY-MM-DD`, with `THH:MM` if it is not the end of that day, in the platform's time zone. */
  due?: string;
}

export interface Graded extends Grade {
  source: Source | null;
  judgement: Judgement | null;
  /** The points that being late cost. */
  penalty: number;
  /** Why it could not be judged, or must be looked at. */
  note: string;
}

export interface GradedClass {
  lesson: Lesson;
  students: Graded[];
  /** Its excerpts index `students`. Null if the comparison failed, or the answers are mazes. */
  similarity: Similarity | null;
}

export interface GradingOptions extends LatePolicy {
  startGrader: StartGrader;
  workers: number;
  signal?: AbortSignal;
  onProgress?(done: number, total: number): void;
}

/** The last second that is still in time, in the form of `submittedAt`. */
export function deadlineOf(due: string): string {
  const [, day, time = '23:59'] = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d))?$/.exec(due) ?? [];
  if (!day || Number.isNaN(Date.parse(`${day}T${time}`))) {
    throw new InputError(`"${due}" is not a time. Write it as 2026-10-05T23:59.`);
  }
  return `${day}T${time}:59`;
}

function statusOf(judgement: Judgement | null): [Status, string] {
  if (!judgement)
    return ['needs-review', 'It stopped the grader twice, so it has not been judged.'];
  if (judgement.metTheClock) {
    return [
      'needs-review',
      'A run was ended by the clock on two tries, so the score may be too low.',
    ];
  }
  if (judgement.failure?.gist === DOES_NOT_COMPILE) return ['compile-error', ''];
  return [judgement.passed ? 'passed' : 'failed', ''];
}

function gradeOf(
  submission: Submission,
  judgement: Judgement | null,
  latePenalty: number,
  deadline: string | null,
): Graded {
  const { student, id, submittedAt, work } = submission;
  const late =
    submission.late || (deadline !== null && submittedAt !== null && submittedAt > deadline);
  const [status, note] = 'status' in work ? [work.status, work.message] : statusOf(judgement);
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
    judgement,
    source: 'status' in work ? null : work,
  };
}

/** Judges every submission by a lesson that was compiled for grading. Rejects if it is cancelled. */
export async function gradeClass(
  lesson: Lesson,
  submissions: Submission[],
  options: GradingOptions,
): Promise<GradedClass> {
  const deadline = options.due ? deadlineOf(options.due) : null;
  const programs = submissions.flatMap(({ work }, index) =>
    'status' in work ? [] : { index, source: work },
  );
  const judgements = new Map<number, Judgement>();
  let similarity: Similarity | null = null;
  let done = submissions.length - programs.length;

  const pool = new Pool(options.startGrader, lesson, options.workers, options.signal);
  try {
    // Second tries come after all the first ones, when whatever slowed the machine may have passed.
    for (const careful of [false, true]) {
      const left = programs.filter(({ index }) => !judgements.has(index));
      await pool.work<Judgement>(
        left.map(({ source }) => ({ kind: 'judge', source, careful })),
        (judgement, at) => {
          if (judgement) judgements.set(left[at]!.index, judgement);
          if (judgement || careful) options.onProgress?.(++done, submissions.length);
        },
      );
    }
    if (lesson.task.kind === 'program' && programs.length > 1) {
      const task = { kind: 'compare', programs: programs.map(({ source }) => source) } as const;
      await pool.work<Similarity>([task], (found) => {
        similarity = found;
        for (const pair of found?.pairs ?? []) {
          for (const side of ['left', 'right'] as const)
            pair[side] = { ...pair[side], index: programs[pair[side].index]!.index };
        }
      });
    }
  } finally {
    pool.close();
  }
  const students = submissions.map((each, index) =>
    gradeOf(each, judgements.get(index) ?? null, options.latePenalty, deadline),
  );
  return { lesson, students, similarity };
}
