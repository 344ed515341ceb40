import { casesOf, type Lesson } from '../../course/lesson';
import type { Idea } from '../../program/ideas';

/** How a lesson's program must be written and run, over all of its rubric's items. */
export interface Rules {
  uses: Idea[];
  avoids: Idea[];
  /** Infinity where there is no limit. */
  maxStatements: number;
  strict: boolean;
}

/** Null where there are none. */
export function rulesOf(lesson: Lesson | null): Rules | null {
  if (lesson?.task.kind !== 'program') return null;
  const goals = casesOf(lesson).map(({ goal }) => goal);
  const uses = [...new Set(goals.flatMap((goal) => goal.uses ?? []))];
  const avoids = [...new Set(goals.flatMap((goal) => goal.avoids ?? []))];
  const maxStatements = goals.reduce(
    (most, goal) => Math.min(most, goal.maxStatements ?? most),
    Infinity,
  );
  const strict = lesson.strict === true;
  const hasAny = strict || uses.length + avoids.length > 0 || maxStatements < Infinity;
  return hasAny ? { uses, avoids, maxStatements, strict } : null;
}
