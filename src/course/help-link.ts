import { forDigest } from './first-format';
import { mainFileOf, plainLessonsOf, type Lesson } from './lesson';
import { digestOf } from './lesson-changes';
import { asUnpacked, type SharedWork } from './parcel';

/** The same for a lesson from a site and for that lesson out of a link. */
function digestOfLesson(lesson: Lesson): string {
  return digestOf(JSON.stringify(asUnpacked(lesson), forDigest));
}

/**
 * The work with less and less of its lesson, for where the whole is too long for a link. All that a
 * run depends on stays: the game, the limits, the abilities, and a program that is given.
 */
export function shorterForms(work: SharedWork): SharedWork[] {
  if (!work.copy) return [];
  const { lesson, cutFrom = digestOfLesson(lesson) } = work.copy;
  const { task, starter } = lesson;
  const withoutChecks: Lesson = {
    ...lesson,
    hints: [],
    walkthrough: undefined,
    pictures: undefined,
    check: undefined,
    starter: task.kind === 'program' ? { [mainFileOf(lesson)]: '' } : starter,
    mazes: work.maze ? [work.maze] : [],
    task: task.kind === 'program' ? { ...task, lines: [], parts: undefined } : task,
  };
  return [withoutChecks, { ...withoutChecks, summary: '', text: '' }].map((shorter) => ({
    ...work,
    copy: { lesson: shorter, cutFrom },
  }));
}

/** Puts back what `shorterForms` cut, if one of these is the very lesson that it was cut from. */
export function withWholeLesson(work: SharedWork, candidates: Lesson[]): SharedWork {
  const cutFrom = work.copy?.cutFrom;
  const lesson =
    cutFrom && candidates.flatMap(plainLessonsOf).find((each) => digestOfLesson(each) === cutFrom);
  return lesson ? { ...work, copy: { lesson } } : work;
}
