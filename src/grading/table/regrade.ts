import type { CourseSource } from '../../course/course-source';
import type { Lesson } from '../../course/lesson';
import { digestOf } from '../../course/lesson-changes';
import { under } from '../../course/lesson-source';
import { languageOf } from '../../languages';
import type { Source } from '../../program/program';
import { isCode, type Wanted } from '../download/file-names';
import { notOffered } from '../download/program-files';
import { answersIn, judgeAnswers, keyOf, type Judged } from '../judge-answers';
import { compareAnswers, withPool, type CourseJob } from '../judge-class';
import { linesOf } from '../judgement';
import { lessonToGrade } from '../lesson-to-grade';
import type { Similarity } from '../similarity/find-similar';
import { attemptsAt, gradedIn } from './cell';
import { headingOf, lessonIdsOf } from './columns';
import type { Attempt, ClassTable, Column } from './table';

/** It is made from the lesson's files, so it is known without compiling any language. */
function digestFor(course: CourseSource, lesson: string): string {
  const files = Object.entries(under(course.files, `lessons/${course.folderOf(lesson)}`));
  const own = [
    course.gradingSeed,
    course.languagesOf(lesson),
    files.sort(([a], [b]) => (a < b ? -1 : 1)),
  ];
  return digestOf(JSON.stringify(course.included(lesson) ?? own));
}

/** Work that the teacher has placed, or that was read before the lesson changed, may not fit it. */
function misfitOf({ entry }: Source, wanted: Wanted): string | undefined {
  const isProgram =
    isCode(entry) || (wanted.answer === 'program' && !/^(maze|prediction)\.txt$/.test(entry));
  if (isProgram !== (wanted.answer === 'program'))
    return `This lesson needs a ${wanted.answer}, but what came is ${entry}.`;
  const language = languageOf(entry);
  if (isProgram && !wanted.starters.has(language.id))
    return notOffered(entry, language, wanted).message;
}

/** Marks and shared comments go by a line's name, so in a table that is the same in every language. */
function withLineNames(judged: Judged, column: Column): Judged {
  const { judgement } = judged;
  if (judgement?.lines.length !== column.lines.length) return judged;
  const lines = judgement.lines.map((line, at) => ({ ...line, name: column.lines[at]!.name }));
  return { ...judged, judgement: { ...judgement, lines } };
}

/**
 * Runs the work that has not been run by its lesson as the course has it now. With `retriesSlow`, also
 * what took too long before. A column whose lesson the course lacks stays as it is. Rejects with
 * InputError, or if it is cancelled.
 */
export async function regrade(
  table: ClassTable,
  job: CourseJob,
  { retriesSlow = false } = {},
): Promise<ClassTable> {
  const { course } = job;
  const ids = lessonIdsOf(course);
  const columns = table.columns.map((column): Column => {
    const { lesson } = column;
    if (!ids.includes(lesson)) return column;
    const digest = digestFor(course, lesson);
    const lines = digest === column.digest ? column.lines : [];
    return { ...column, ...headingOf(course, lesson), digest, lines };
  });

  const known = new Map<string, Judged>();
  const toRun = columns
    .filter(({ lesson }) => ids.includes(lesson))
    .flatMap(({ lesson, digest }) => {
      const { wanted } = lessonToGrade(course, lesson);
      const attempts = table.students.flatMap((student) => attemptsAt(student, lesson));
      return attempts.flatMap((attempt) => {
        const judged = attempt.judged?.digest === digest ? attempt.judged : undefined;
        if (judged?.judgement) known.set(keyOf(lesson, judged.source!), judged);
        const all = answersIn(attempt);
        const isSlow = judged?.source && !judged.judgement;
        if (all.length === 0 || (judged && !(isSlow && retriesSlow))) return [];
        const answers = all.filter((source) => !misfitOf(source, wanted));
        const misfit = answers.length === 0 ? misfitOf(all[0]!, wanted) : undefined;
        return { lesson, answers, attempt, digest, misfit };
      });
    });
  if (toRun.length === 0) return { ...table, columns };

  const results = await job.withTools((tools) =>
    withPool(job, (pool) => {
      async function lessonFor(id: string, { entry }: Source): Promise<Lesson> {
        const lesson = await lessonToGrade(course, id).compile(tools, entry);
        const column = columns.find((each) => each.lesson === id)!;
        if (column.lines.length === 0) column.lines = linesOf(lesson);
        return lesson;
      }
      return judgeAnswers(toRun, pool, lessonFor, { known, onProgress: job.onProgress });
    }),
  );
  const judged = new Map<Attempt, Attempt>(
    toRun.map(({ lesson, attempt, digest, misfit }, at) => {
      const result = withLineNames(
        results[at]!,
        columns.find((it) => it.lesson === lesson)!,
      );
      return [attempt, { ...attempt, judged: { ...result, digest, ...(misfit && { misfit }) } }];
    }),
  );
  const students = table.students.map((student) => {
    const attempts = Object.entries(student.attempts).map(
      ([lesson, all]) => [lesson, all.map((each) => judged.get(each) ?? each)] as const,
    );
    return { ...student, attempts: Object.fromEntries(attempts) };
  });
  return { ...table, columns, students };
}

/**
 * The programs that look alike in each of these lessons, whose excerpts index `gradedIn`. Null where
 * they are not compared. Nothing is compiled or run.
 */
export function lookAlikesIn(
  table: ClassTable,
  lessons: string[],
  job: CourseJob,
): Promise<(Similarity | null)[]> {
  const ids = lessonIdsOf(job.course);
  return withPool(job, (pool) =>
    Promise.all(
      lessons.map((id) => {
        const answers = gradedIn(table, id).map(({ source }) => (source ? [source] : []));
        return ids.includes(id)
          ? compareAnswers(lessonToGrade(job.course, id), answers, pool)
          : null;
      }),
    ),
  );
}
