import type { Lesson } from '../course/lesson';
import type { Judgement } from './judgement';
import { Pool, type StartGrader } from './pool';
import type { Similarity } from './similarity/find-similar';
import type { Submission } from './submission';

export interface JudgingOptions {
  startGrader: StartGrader;
  workers: number;
  signal?: AbortSignal;
  onProgress?(done: number, total: number): void;
}

/** The slow part of grading, which no choice about lateness or the gradebook changes. */
export interface JudgedClass {
  lesson: Lesson;
  /** One for each submission. Null where there was nothing to run, or it took too long. */
  judgements: (Judgement | null)[];
  /** Its excerpts index the submissions. Null if the comparison failed, or the answers are mazes. */
  similarity: Similarity | null;
}

/** Judges every submission by a lesson that was compiled for grading. Rejects if it is cancelled. */
export async function judgeClass(
  lesson: Lesson,
  submissions: Submission[],
  options: JudgingOptions,
): Promise<JudgedClass> {
  const programs = submissions.flatMap(({ work }, index) =>
    'status' in work ? [] : { index, source: work },
  );
  const judgements = new Map<number, Judgement>();
  let done = submissions.length - programs.length;

  const pool = new Pool(options.startGrader, lesson, options.workers, options.signal);

  async function compare(): Promise<Similarity | null> {
    if (lesson.task.kind !== 'program' || programs.length < 2) return null;
    const sources = programs.map(({ source }) => source);
    const found = await pool.work<Similarity>({ kind: 'compare', programs: sources });
    for (const pair of found?.pairs ?? []) {
      for (const side of ['left', 'right'] as const)
        pair[side] = { ...pair[side], index: programs[pair[side].index]!.index };
    }
    return found;
  }

  async function judge(): Promise<void> {
    // Second tries come after all the first ones, when whatever slowed the machine may have passed.
    for (const careful of [false, true]) {
      const left = programs.filter(({ index }) => !judgements.has(index));
      await Promise.all(
        left.map(async ({ index, source }) => {
          const judgement = await pool.work<Judgement>({ kind: 'judge', source, careful });
          if (judgement) judgements.set(index, judgement);
          if (judgement || careful) options.onProgress?.(++done, submissions.length);
        }),
      );
    }
  }

  // The comparison is one long task. It goes first, so that no worker waits for it at the end.
  const [similarity] = await Promise.all([compare(), judge()]).finally(() => pool.close());
  return { lesson, similarity, judgements: submissions.map((_, at) => judgements.get(at) ?? null) };
}
