import type { CourseSource } from '../course/course-source';
import { joinLanguages, plainLessonsOf, type Lesson } from '../course/lesson';
import type { Tools } from '../course/verdict';
import { languageOf, LANGUAGES } from '../languages';
import { groupBy } from '../maze/tally';
import type { Source } from '../program/program';
import { answersIn, judgeAnswers } from './judge-answers';
import type { Judgement } from './judgement';
import type { LessonToGrade } from './lesson-to-grade';
import { Pool, type JudgingOptions } from './pool';
import { joinSimilarities, type Similarity } from './similarity/find-similar';
import type { Submission } from './submission';

export type { JudgingOptions };

/** All that it takes to run a class's answers to the lessons of a course. */
export interface CourseJob extends JudgingOptions {
  course: CourseSource;
  withTools<T>(use: (tools: Tools) => Promise<T>): Promise<T>;
}

/** The slow part of grading, which no choice about lateness or the gradebook changes. */
export interface JudgedClass {
  /** In the languages that were handed in. */
  lesson: Lesson;
  /** One for each submission. Null where there was nothing to run, or it took too long. */
  judgements: (Judgement | null)[];
  /** One for each submission: the answer that counts, or null if there is none. */
  sources: (Source | null)[];
  /** Its excerpts index the submissions. Null if the comparison failed, or the task is not to write a program. */
  similarity: Similarity | null;
}

export async function withPool<T>(
  options: JudgingOptions,
  use: (pool: Pool) => Promise<T>,
): Promise<T> {
  const pool = new Pool(options);
  return use(pool).finally(() => pool.close());
}

/** `answers` has those of each student, whom the excerpts then index. */
export async function compareAnswers(
  lesson: LessonToGrade,
  answers: Source[][],
  pool: Pool,
): Promise<Similarity | null> {
  const all = answers.flatMap((own, index) => own.map((source) => ({ index, source })));
  if (!lesson.isCompared || answers.length < 2 || all.length < 2) return null;
  const byLanguage = [...groupBy(all, ({ source }) => languageOf(source.entry)).values()];
  const found = await Promise.all(
    byLanguage.map(async (alike) => {
      const programs = alike.map(({ source }) => source);
      const given = lesson.givenCode(programs[0]!.entry);
      const found = await pool.work<Similarity>({ kind: 'compare', programs, given });
      for (const pair of found?.pairs ?? []) {
        for (const side of ['left', 'right'] as const)
          pair[side] = { ...pair[side], index: alike[pair[side].index]!.index };
      }
      return found;
    }),
  );
  return found.every((each) => each !== null) ? joinSimilarities(found) : null;
}

/** Judges every submission for one lesson. Rejects if it is cancelled. */
export function judgeClass(
  lesson: LessonToGrade,
  submissions: Submission[],
  job: CourseJob,
): Promise<JudgedClass> {
  const answers = submissions.map(answersIn);
  const handed = answers.map((own) => ({ lesson: lesson.id, answers: own }));
  return job.withTools((tools) =>
    withPool(job, async (pool) => {
      // A comparison is one long task. It goes first, so that no worker waits for it at the end.
      const [similarity, judged] = await Promise.all([
        compareAnswers(lesson, answers, pool),
        judgeAnswers(handed, pool, (_, { entry }) => lesson.compile(tools, entry), job),
      ]);
      const used = new Set<Lesson>();
      const place = ({ entry }: Source): number => LANGUAGES.indexOf(languageOf(entry));
      for (const { entry } of answers.flat().sort((a, b) => place(a) - place(b)))
        used.add(await lesson.compile(tools, entry));
      if (used.size === 0) used.add(await lesson.compile(tools));
      return {
        lesson: { ...joinLanguages([...used].flatMap(plainLessonsOf)), title: lesson.title },
        similarity,
        judgements: judged.map(({ judgement }) => judgement),
        sources: judged.map(({ source }) => source),
      };
    }),
  );
}
