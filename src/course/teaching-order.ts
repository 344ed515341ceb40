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

function whyUntaught(thing: string, course: Teaching[]): string {
  const teacher = course.find(({ teaches }) => teaches.includes(thing));
  if (!teacher)
    return 'no lesson teaches. Add it to "teaches" here or, if the class knows it, to "known" in course.yaml';
  return teacher.path === 'core'
    ? `only the later lesson "${teacher.id}" teaches. Move that one before it`
    : `only "${teacher.id}" teaches, and learners may skip that. Move it to a core path before this one`;
}

/**
 * A learner who has done the core lessons before this one meets at most one new thing in it, and
 * the lesson teaches that thing. `course` is in order, and `known` is what the class starts with.
 */
export function faultsOfOrder(id: string, course: Teaching[], known: string[]): LessonFault[] {
  const index = course.findIndex((lesson) => lesson.id === id);
  const { teaches, needs } = course[index]!;
  const before = course.slice(0, index).filter(({ path }) => path === 'core');
  const taught = new Set([...known, ...before.flatMap((lesson) => lesson.teaches)]);
  const fresh = [...new Set(teaches)].filter((thing) => !taught.has(thing));
  const messages = needs
    .filter((thing) => !taught.has(thing) && !teaches.includes(thing))
    .map((thing) => `It needs "${thing}", which ${whyUntaught(thing, course)}.`);
  if (fresh.length > 1)
    messages.push(
      `It brings ${fresh.length} new things at once: ${listOf(fresh)}. Teach all but one in core lessons before it.`,
    );
  return messages.map((message) => ({ kind: 'settings', message }));
}
