// What the first format of links and published courses cannot hold. A site that knows only that
// format would drop such a thing and misjudge, so whatever has one is given a later version.
import type { Case, Lesson, PublishedCourse } from './lesson';

const LATER_ABILITY =
  /^(forward|turn(Left|Right)|getFacing|look(Ahead|Left|Right)|(take|put)Shell|shells(Here|InBag)|paint|colorHere|buildWall)$/;

export const isLaterAbility = (name: string): boolean => LATER_ABILITY.test(name);

/** It has lines of details below its rows, or neither Nemo nor a pearl. */
export const isLaterMaze = (text: string): boolean => text.includes(':') || !/[N*O]/i.test(text);

function isLaterCase({ maze, target, call, goal }: Case): boolean {
  const added = [target, call, goal.uses, goal.avoids, goal.maxStatements, goal.check];
  return added.some((it) => it !== undefined) || goal.win === 'pearls' || isLaterMaze(maze);
}

/** Its abilities aside, which are all of them unless the lesson lists some. */
export function asksLaterThings(lesson: Lesson): boolean {
  const { strict, calls, check, walkthrough, mazes, task } = lesson;
  if (strict || calls || check || mazes.some(({ text, target }) => target || isLaterMaze(text)))
    return true;
  if (walkthrough && (isLaterMaze(walkthrough.maze) || walkthrough.steps.some((step) => step.do)))
    return true;
  if (task.kind !== 'program') return task.kind === 'predict';
  if (lesson.frame) return true;
  return task.parts !== undefined || task.lines.some(({ cases }) => cases.some(isLaterCase));
}

export function isLaterLesson(lesson: Lesson): boolean {
  const { abilities, walkthrough, pictures } = lesson;
  const showsMore = (walkthrough?.program ?? walkthrough?.plan ?? pictures) !== undefined;
  return showsMore || abilities.some(isLaterAbility) || asksLaterThings(lesson);
}

export function isLaterCourse({ lessons, mazes, units }: PublishedCourse): boolean {
  return !!units || lessons.some(isLaterLesson) || mazes.some(({ text }) => isLaterMaze(text));
}

/** Any part of it is in a language other than TypeScript, which needs a later version still. */
export function hasLaterLanguage({
  lessons,
  languages,
}: Pick<PublishedCourse, 'lessons' | 'languages'>): boolean {
  return (
    !!languages?.some((id) => id !== 'typescript') ||
    lessons.some(({ language, others, check }) => language ?? others ?? check?.language)
  );
}

/** It has a unit with a date, or hides a page. That needs the latest version. */
export function holdsBack({ units, hide }: PublishedCourse): boolean {
  return !!hide || !!units?.some(({ opens }) => opens);
}

/**
 * For JSON.stringify. A lesson keeps its digest when the app gains abilities, and when its teacher
 * lists what it teaches.
 */
export function forDigest(key: string, value: unknown): unknown {
  if (key === 'teaches' || key === 'needs') return undefined;
  const isList = key === 'abilities' && Array.isArray(value);
  return isList ? value.filter((name: string) => !isLaterAbility(name)) : value;
}
