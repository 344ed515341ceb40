import { InputError } from '../maze/input-error';
import { readMaze } from '../maze/maze-text';
import { emptyTrace } from '../program/trace';
import type { Case, ScoredPart } from './lesson';
import type { LessonSource } from './lesson-source';
import { onlyPart, PART_LABELS, PARTS, partsOf, RESTRAINTS, type Part } from './parts';
import { judgeWithCheck } from './teacher-check';
import type { Tools } from './verdict';

/** Whether a program that does nothing meets this part on every case that learners have. */
export async function isMetByNothing(
  part: Part,
  cases: Case[],
  { check }: Pick<LessonSource, 'check'>,
  tools: Tools,
): Promise<boolean> {
  if (part === 'uses' || RESTRAINTS.includes(part)) return part !== 'uses';
  const trace = emptyTrace({ kind: 'finished' });
  for (const testCase of cases) {
    if (testCase.secret || !partsOf(testCase.goal).includes(part)) continue;
    const alone = { ...testCase, goal: onlyPart(testCase.goal, part) };
    if (await judgeWithCheck({ maze: readMaze(alone.maze), trace }, alone, check, tools))
      return false;
  }
  return true;
}

/** Parts that `points` leaves out share what is left of 100. Then all are scaled to make 100. */
export async function compileParts(
  source: LessonSource,
  cases: Case[],
  tools: Tools,
): Promise<ScoredPart[]> {
  const { points = {} } = source.settings;
  const refusal = (why: string): InputError => new InputError(`${source.folder}/lesson.md: ${why}`);
  const asked = new Set(cases.flatMap(({ goal }) => partsOf(goal)));
  const parts = PARTS.filter((part) => asked.has(part));
  const stray = PARTS.find((part) => points[part] !== undefined && !asked.has(part));
  if (stray)
    throw refusal(`"points" names ${stray}, but the goal's parts are ${parts.join(', ')}.`);

  const given = parts.reduce((sum, part) => sum + (points[part] ?? 0), 0);
  const unnamed = parts.filter((part) => points[part] === undefined).length;
  const total = unnamed > 0 ? Math.max(100, given) : given;
  if (total === 0) throw refusal('"points" must give some part more than 0.');
  const scored: ScoredPart[] = [];
  for (const part of parts) {
    const share = (points[part] ?? (total - given) / unnamed) / total;
    scored.push({
      part,
      name: PART_LABELS[part],
      points: Math.round(share * 10_000) / 100,
      isFree: await isMetByNothing(part, cases, source, tools),
    });
  }
  return scored;
}
