import type { CourseIndex } from '../../course/lesson';
import { pathOf, unitOf } from '../../course/units';

/** Where a pass leads, as the ids of lessons. */
interface Onward {
  /** The next core lesson. Unset at the end of the course. */
  next?: string;
  /** At the end of a unit's core path, its other lessons that are not passed yet. */
  practice: string[];
  challenge: string[];
}

export function onwardFrom(
  lesson: string,
  { lessons, units }: Pick<CourseIndex, 'lessons' | 'units'>,
  isPassed: (id: string) => boolean,
): Onward {
  const ids = lessons.map(({ id }) => id);
  const next = ids.slice(ids.indexOf(lesson) + 1).find((id) => pathOf(id, units) === 'core');
  const unit = unitOf(lesson, units);
  if (!unit || (next && unit.core.includes(next))) return { next, practice: [], challenge: [] };
  const isOpen = (id: string): boolean => id !== lesson && !isPassed(id);
  return { next, practice: unit.practice.filter(isOpen), challenge: unit.challenge.filter(isOpen) };
}
