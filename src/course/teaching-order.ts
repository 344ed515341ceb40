import type { LessonFault } from './lesson-fault';
import type { Path } from './units';

/** A lesson's place in what a course teaches. */
export interface Teaching {
  id: string;
  path: Path;
  teaches: string[];
  needs: string[];
}

const listOf = (things: string[]): string =>
  new Intl.ListFormat('en-GB').format(things.map((thing) => `"${thing}"`));

function whyUntaught(thing: string, course: Teaching[], nameOf: (id: string) => string): string {
  const teacher = course.find(({ teaches }) => teaches.includes(thing));
  if (!teacher)
    return 'no lesson teaches. Add it to "teaches" here or, if the class knows it, to "known" in course.yaml';
  return teacher.path === 'core'
    ? `only the later lesson "${nameOf(teacher.id)}" teaches. Move that one before it`
    : `only "${nameOf(teacher.id)}" teaches, and learners may skip that. Move it to a core path before this one`;
}

/** What a lesson teaches, and what else it needs, that no core lesson before it has taught. */
export function newThingsIn(
  id: string,
  course: Teaching[],
  known: string[],
): { fresh: string[]; untaught: string[] } {
  const index = course.findIndex((lesson) => lesson.id === id);
  const { teaches, needs } = course[index]!;
  const before = course.slice(0, index).filter(({ path }) => path === 'core');
  const taught = new Set([...known, ...before.flatMap((lesson) => lesson.teaches)]);
  const fresh = [...new Set(teaches)].filter((thing) => !taught.has(thing));
  const untaught = [...new Set(needs)].filter((it) => !taught.has(it) && !teaches.includes(it));
  return { fresh, untaught };
}

/**
 * A learner who has done the core lessons before this one meets at most one new thing in it, and
 * the lesson teaches that thing. `course` is in order, and `known` is what the class starts with.
 */
export function faultsOfOrder(
  id: string,
  course: Teaching[],
  known: string[],
  nameOf = (lesson: string): string => lesson,
): LessonFault[] {
  const { fresh, untaught } = newThingsIn(id, course, known);
  const messages = untaught.map(
    (thing) => `It needs "${thing}", which ${whyUntaught(thing, course, nameOf)}.`,
  );
  if (fresh.length > 1)
    messages.push(
      `It brings ${fresh.length} new things at once: ${listOf(fresh)}. Teach all but one in core lessons before it.`,
    );
  return messages.map((message) => ({ kind: 'settings', message }));
}
