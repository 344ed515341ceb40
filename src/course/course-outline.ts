// A course's order while it is being edited. Unlike CourseSource, nothing here refuses a faulty file.
import { InputError } from '../maze/input-error';
import { tryReading } from '../maze/try-reading';
import { lessonFoldersIn } from './course-source';
import { lessonIdOf, type Files } from './lesson-source';
import { inCourseOrder, readUnit, salvageUnit, unitPathsIn, type UnitSource } from './unit-source';
import { pathOf, unitOf, type Path } from './units';

export interface DraftUnit extends UnitSource {
  /** Why its file cannot be read. The rest is then what could be made out. */
  fault?: string;
}

/** A lesson of no unit is on the core path. */
export interface PlacedLesson {
  id: string;
  folder: string;
  unit?: DraftUnit;
  path: Path;
}

export interface CourseOutline {
  units: DraftUnit[];
  /** In the order in which learners meet them. */
  lessons: PlacedLesson[];
}

export function draftUnitsIn(course: Files): DraftUnit[] {
  return unitPathsIn(course).map((path) => {
    const unit = tryReading(() => readUnit(path, course[path]!));
    if (!(unit instanceof InputError)) return unit;
    return { ...salvageUnit(path, course[path]!), fault: unit.message };
  });
}

export function outlineOf(course: Files): CourseOutline {
  const units = draftUnitsIn(course);
  const lessons = inCourseOrder(lessonFoldersIn(course), units).map((folder) => {
    const id = lessonIdOf(folder);
    const unit = unitOf(id, units);
    return { id, folder, unit, path: pathOf(id, unit && [unit]) };
  });
  return { units, lessons };
}

/** The lesson just before (-1) or after (1) this one on the same path of its unit, if there is one. */
export function neighbourOf(
  { lessons }: CourseOutline,
  id: string,
  step: -1 | 1,
): PlacedLesson | undefined {
  const index = lessons.findIndex((lesson) => lesson.id === id);
  const [own, other] = [lessons[index]!, lessons[index + step]];
  return other?.unit === own.unit && other?.path === own.path ? other : undefined;
}
