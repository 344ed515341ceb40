// A unit as learners have it. Its file is read in unit-source.ts.

/** A unit's lessons come in this order. Only the first kind is asked of everyone. */
export const PATHS = ['core', 'practice', 'challenge'] as const;
export type Path = (typeof PATHS)[number];

/** Each path lists the ids of its lessons. */
export interface Unit extends Record<Path, string[]> {
  id: string;
  title: string;
  summary: string;
  /** As opening.ts has it. Unset, the unit is open. */
  opens?: string;
}

export function lessonsOfUnit(unit: Unit): string[] {
  return PATHS.flatMap((path) => unit[path]);
}

export function unitOf<U extends Unit>(lesson: string, units: U[] = []): U | undefined {
  return units.find((unit) => lessonsOfUnit(unit).includes(lesson));
}

/** A lesson in no unit is asked of everyone. */
export function pathOf(lesson: string, units: Unit[] = []): Path {
  return PATHS.find((path) => units.some((unit) => unit[path].includes(lesson))) ?? 'core';
}

/** With just these lessons, and without the units that then have none. */
export function unitsWith<U extends Unit>(ids: string[], units: U[]): U[] {
  const kept = (unit: U, path: Path): string[] => unit[path].filter((id) => ids.includes(id));
  return units
    .map((unit) => ({ ...unit, ...Object.fromEntries(PATHS.map((it) => [it, kept(unit, it)])) }))
    .filter((unit) => lessonsOfUnit(unit).length > 0);
}
