import { exerciseOf, type Lesson } from '../course/lesson';
import { languageOf } from '../languages';
import { groupBy } from '../maze/tally';
import type { Source } from '../program/program';
import type { Judgement } from './judgement';
import { Pool, type StartGrader } from './pool';
import { joinSimilarities, type Similarity } from './similarity/find-similar';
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
  /** One for each submission: the answer that counts, or null if there is none. */
  sources: (Source | null)[];
  /** Its excerpts index the submissions. Null if the comparison failed, or the task is not to write a program. */
  similarity: Similarity | null;
}

interface Answer {
  /** Into the submissions. */
  index: number;
  source: Source;
  judgement: Judgement | null;
}

/** An answer without a verdict may be the better one, so only a pass goes before it. */
function worthOf({ judgement }: Answer): number {
  if (!judgement || judgement.checkFault) return 101;
  return judgement.passed ? 102 : judgement.score;
}

/** Judges every submission by a lesson that was compiled for grading. Rejects if it is cancelled. */
export async function judgeClass(
  lesson: Lesson,
  submissions: Submission[],
  options: JudgingOptions,
): Promise<JudgedClass> {
  const answers = submissions.map(({ work, alternative }, index): Answer[] =>
    'status' in work
      ? []
      : [work, alternative ?? []].flat().map((source) => ({ index, source, judgement: null })),
  );
  // A worker starts anew for another language, so each language's programs go together.
  const byLanguage = [
    ...groupBy(answers.flat(), ({ source }) => languageOf(source.entry)).values(),
  ];
  const programs = byLanguage.flat();
  let done = answers.filter(({ length }) => length === 0).length;
  const total = done + programs.length;

  const pool = new Pool(options.startGrader, lesson, options.workers, options.signal);

  async function compareAlike(alike: Answer[]): Promise<Similarity | null> {
    const sources = alike.map(({ source }) => source);
    const found = await pool.work<Similarity>({ kind: 'compare', programs: sources });
    for (const pair of found?.pairs ?? []) {
      for (const side of ['left', 'right'] as const)
        pair[side] = { ...pair[side], index: alike[pair[side].index]!.index };
    }
    return found;
  }

  async function compare(): Promise<Similarity | null> {
    // Right answers to any other kind of task are alike by nature.
    if (exerciseOf(lesson) !== 'write' || submissions.length < 2 || programs.length < 2)
      return null;
    const found = await Promise.all(byLanguage.map(compareAlike));
    return found.every((each) => each !== null) ? joinSimilarities(found) : null;
  }

  async function judge(): Promise<void> {
    // Second tries come after all the first ones, when whatever slowed the machine may have passed.
    for (const careful of [false, true]) {
      const left = programs.filter(({ judgement }) => !judgement);
      await Promise.all(
        left.map(async (answer) => {
          answer.judgement = await pool.work({ kind: 'judge', source: answer.source, careful });
          if (answer.judgement || careful)
            options.onProgress?.(
              Math.floor((++done * submissions.length) / total),
              submissions.length,
            );
        }),
      );
    }
  }

  // A comparison is one long task. It goes first, so that no worker waits for it at the end.
  const [similarity] = await Promise.all([compare(), judge()]).finally(() => pool.close());
  const best = answers.map((own) => own.toSorted((a, b) => worthOf(b) - worthOf(a))[0]);
  return {
    lesson,
    similarity,
    judgements: best.map((answer) => answer?.judgement ?? null),
    sources: best.map((answer) => answer?.source ?? null),
  };
}
