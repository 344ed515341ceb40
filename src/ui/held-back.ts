// What a teacher holds back from learners: units until their dates, and whole pages.
import { getContext, setContext } from 'svelte';
import { createSubscriber } from 'svelte/reactivity';
import { isHiddenBy } from '../course/hidden-pages';
import type { CourseIndex } from '../course/lesson';
import { hasOpened } from '../course/opening';
import { unitOf, type Unit } from '../course/units';

type Course = { index: CourseIndex };

/** One timer until the date would be late after the computer has slept. */
const LOOK_AGAIN_MS = 5000;
const followClock = createSubscriber((update) => {
  const timer = setInterval(update, LOOK_AGAIN_MS);
  return () => clearInterval(timer);
});

/** An author at work is shown everything. */
const showsAll = ({ index }: Course): boolean => index.edition === 'live';

/** It shows a unit or a page that learners may not get. */
export function showsMoreThanLearnersGet(course: Course): boolean {
  const { hide, units } = course.index;
  return showsAll(course) && !!(hide || units?.some(({ opens }) => opens));
}

/** A component that asks is updated when the unit opens. */
export function isClosed(course: Course, unit?: Unit): unit is Unit & { opens: string } {
  if (!unit?.opens || showsAll(course) || hasOpened(unit.opens, Date.now())) return false;
  followClock();
  return true;
}

export function openLessons<L extends { id: string }>(course: Course, lessons: L[]): L[] {
  return lessons.filter(({ id }) => !isClosed(course, unitOf(id, course.index.units)));
}

export function hidesPage(course: Course, hash: string): boolean {
  return !showsAll(course) && isHiddenBy(course.index.hide ?? [], hash);
}

const KEY = Symbol();

/** `courses` gives the site's own course and the one on view. No link leads to what either hides. */
export function hideLinksFor(courses: () => (Course | undefined)[]): void {
  setContext(KEY, (hash: string) => courses().some((each) => each && hidesPage(each, hash)));
}

export function getIsHidden(): (hash: string) => boolean {
  return getContext(KEY) ?? (() => false);
}
