import type { Lesson } from '../course/lesson';
import { languageOf, LANGUAGES } from '../languages';
import { groupBy } from '../maze/tally';
import type { Source } from '../program/program';
import { isCode } from './download/file-names';
import { isUntouched } from './download/program-files';
import { wantedFor } from './download/wanted';
import type { Judgement } from './judgement';
import type { JudgingOptions, Pool } from './pool';
import type { Submission } from './submission';

/** What one student has for one lesson. Of several answers, the best counts. */
export interface Handed {
  lesson: string;
  answers: Source[];
}

export interface Judged {
  /** The answer that counts, or null if there is none. */
  source: Source | null;
  /** Null where there was nothing to run, or it took too long. */
  judgement: Judgement | null;
  /** It is only the starter. Shuffled lines are not known until their lesson is compiled. */
  isStarter?: boolean;
}

interface Answer extends Judged {
  lessonId: string;
  source: Source;
}

export function answersIn({
  work,
  alternative,
}: Pick<Submission, 'work' | 'alternative'>): Source[] {
  return 'status' in work ? [] : [work, alternative ?? []].flat();
}

/** The same for identical answers to one lesson. */
export function keyOf(lesson: string, { entry, files }: Source): string {
  return JSON.stringify([
    lesson,
    entry,
    Object.entries(files).sort(([a], [b]) => (a < b ? -1 : 1)),
  ]);
}

/** An answer without a verdict may be the better one, so only a pass goes before it. */
function worthOf({ judgement, isStarter }: Judged): number {
  if (isStarter) return -1;
  if (!judgement || judgement.checkFault) return 101;
  return judgement.passed ? 102 : judgement.score;
}

/** A worker starts anew for another language, so each language's programs go together. */
function inWorkingOrder(answers: Answer[]): Answer[] {
  // A maze or a prediction may need any language, so it comes where two meet.
  const stage = ({ source: { entry } }: Answer): number =>
    isCode(entry) ? LANGUAGES.indexOf(languageOf(entry)) : 0.5;
  const byLesson = [...groupBy(answers, ({ lessonId }) => lessonId).values()].flat();
  return byLesson.sort((a, b) => stage(a) - stage(b));
}

/**
 * Judges each different answer once, and none that is `known` by its key. A lesson is compiled while
 * the workers start, or judge those before it. Rejects if it is cancelled.
 */
export async function judgeAnswers(
  handed: Handed[],
  pool: Pool,
  lessonFor: (lesson: string, answer: Source) => Promise<Lesson>,
  { known, onProgress }: { known?: Map<string, Judged> } & Pick<JudgingOptions, 'onProgress'> = {},
): Promise<Judged[]> {
  const distinct = new Map<string, Answer>();
  const answers = handed.map(({ lesson, answers }) =>
    answers.map((source) => {
      const key = keyOf(lesson, source);
      if (!distinct.has(key))
        distinct.set(key, { judgement: null, ...known?.get(key), lessonId: lesson, source });
      return distinct.get(key)!;
    }),
  );
  const toRun = inWorkingOrder([...distinct.values()].filter(({ judgement }) => !judgement));
  let done = 0;
  let compiling: Promise<unknown> = Promise.resolve();

  async function judge(answer: Answer, careful: boolean): Promise<void> {
    const { lessonId, source } = answer;
    const compiled = compiling.then(() => (pool.throwIfClosed(), lessonFor(lessonId, source)));
    compiling = compiled;
    const lesson = await compiled;
    answer.isStarter = isUntouched(Object.values(source.files), wantedFor(lesson, ''));
    answer.judgement = await pool.work({ kind: 'judge', source, careful }, lesson);
    if (answer.judgement || careful)
      onProgress?.(Math.floor((++done * handed.length) / toRun.length), handed.length);
  }

  // Second tries come after all the first ones, when whatever slowed the machine may have passed.
  for (const careful of [false, true]) {
    const left = toRun.filter(({ judgement }) => !judgement);
    const isProgram = left[0] && isCode(left[0].source.entry);
    const warming = isProgram && pool.warm(left[0]!.source.entry, left.length);
    await Promise.all([warming, ...left.map((answer) => judge(answer, careful))]);
  }
  return answers.map((own) => {
    const [best] = own.toSorted((a, b) => worthOf(b) - worthOf(a));
    const { source = null, judgement = null, isStarter } = best ?? {};
    return { source, judgement, ...(isStarter && { isStarter }) };
  });
}
