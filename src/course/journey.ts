// A course as a learner travels through it.
import type { Progress } from './progress';
import { pathOf, unitOf, unitsWith, type Unit } from './units';

/** The id of the unit that stands for the lessons of no unit. No file can give a unit this id. */
export const LOOSE = '';

/** The units that have lessons, and then the lessons of no unit as one more. */
export function unitsToShow(ids: string[], units: Unit[] = []): Unit[] {
  const core = ids.filter((id) => !unitOf(id, units));
  const loose = {
    id: LOOSE,
    title: 'More lessons',
    summary: '',
    core,
    practice: [],
    challenge: [],
  };
  return unitsWith(ids, [...units, loose]);
}

/** What finishing the course takes: its core lessons, or all of them if it has none. */
export function requiredLessons(ids: string[], units?: Unit[]): string[] {
  const core = ids.filter((id) => pathOf(id, units) === 'core');
  return core.length > 0 ? core : ids;
}

/** The last pass before a unit that has none, so that one pass far ahead skips nothing. */
function lastPassInARow(units: Unit[], passed: Set<string>): string | undefined {
  let last: string | undefined;
  for (const { core } of units.filter((unit) => unit.core.length > 0)) {
    const own = core.findLast((id) => passed.has(id));
    if (own === undefined && last !== undefined) break;
    last = own;
  }
  return last;
}

/**
 * The first required lesson that is not passed, from where the learner is, and after that from the
 * start. `lastChecked` is unknown where the passes were made on another computer.
 */
export function nextLesson(
  ids: string[],
  units: Unit[] | undefined,
  progress: Progress[],
  lastChecked?: string,
): string | undefined {
  const passed = new Set(progress.filter((each) => each.passed).map(({ lesson }) => lesson));
  const open = requiredLessons(ids, units).filter((id) => !passed.has(id));
  const here =
    ids.find((id) => id === lastChecked) ?? lastPassInARow(unitsToShow(ids, units), passed);
  const from = here === undefined ? 0 : ids.indexOf(here);
  return open.find((id) => ids.indexOf(id) >= from) ?? open[0];
}
