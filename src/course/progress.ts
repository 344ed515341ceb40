/** A learner's best result in one lesson. */
export interface Progress {
  lesson: string;
  passed: boolean;
  bestScore: number;
}

/** What SCORM 1.2 allows in cmi.suspend_data. */
export const MAX_SUSPEND_DATA = 4096;
const SUSPEND_FORMAT = '1';

/** Such as `1,dodge=100!,find-nemo=90`, where `!` marks a pass. */
export function toSuspendData(all: Progress[]): string {
  const entries = all.map(
    ({ lesson, bestScore, passed }) =>
      `${encodeURIComponent(lesson)}=${bestScore}${passed ? '!' : ''}`,
  );
  return [SUSPEND_FORMAT, ...entries].join(',');
}

export function fromSuspendData(data: string): Progress[] {
  if (!data.startsWith(`${SUSPEND_FORMAT},`)) return [];
  return [...data.matchAll(/,([^=,]+)=([\d.]+)(!?)/g)].map(([, lesson, score, mark]) => ({
    lesson: decodeURIComponent(lesson!),
    bestScore: Number(score),
    passed: mark === '!',
  }));
}

/** A later, worse result takes nothing away. */
export function bestOf(result: Progress, before?: Progress): Progress {
  const bestScore = Math.max(result.bestScore, before?.bestScore ?? 0);
  return { lesson: result.lesson, passed: result.passed || before?.passed === true, bestScore };
}

/** One result for each lesson, in the order in which the lessons first appear. */
export function bestOfEach(results: Progress[]): Progress[] {
  const best = new Map<string, Progress>();
  for (const result of results) best.set(result.lesson, bestOf(result, best.get(result.lesson)));
  return [...best.values()];
}

/** The mean of the lessons' best scores, where a lesson not yet tried counts as 0. */
export function courseScore(lessonIds: string[], all: Progress[]): number {
  const scores = lessonIds.map((id) => all.find(({ lesson }) => lesson === id)?.bestScore ?? 0);
  return Math.round((scores.reduce((sum, score) => sum + score, 0) / scores.length) * 100) / 100;
}
