import { closest } from 'fastest-levenshtein';
import { randomHex } from '../../course/course-file';
import { type CourseSource } from '../../course/course-source';
import { lessonIdOf } from '../../course/lesson-source';
import { pathOf, unitOf } from '../../course/units';
import { InputError } from '../../maze/input-error';
import { lessonToGrade } from '../lesson-to-grade';
import type { ClassTable, Column } from './table';

export const lessonIdsOf = (course: CourseSource): string[] => course.lessonFolders.map(lessonIdOf);

/** What the course says of a column, as against what the teacher has chosen for it. */
export function headingOf(
  course: CourseSource,
  lesson: string,
): Pick<Column, 'lesson' | 'title' | 'unit' | 'path' | 'teaches'> {
  const unit = unitOf(lesson, course.units)?.title;
  const { title, teaches } = lessonToGrade(course, lesson);
  return { lesson, title, ...(unit && { unit }), path: pathOf(lesson, course.units), teaches };
}

/** Null if the name is not that of several lessons. */
function groupNamed(course: CourseSource, name: string): string[] | null {
  const ids = lessonIdsOf(course);
  if (ids.includes(name) || course.lessonFolders.includes(name)) return null;
  const unit = course.units.find(({ id }) => id === name || id === lessonIdOf(name));
  if (unit) return ids.filter((id) => unitOf(id, course.units) === unit);
  return name === 'all' ? ids : null;
}

export function namesOneLesson(course: CourseSource, names: string): boolean {
  return !names.includes(',') && !groupNamed(course, names) && !!lessonNamed(course, names);
}

function lessonNamed(course: CourseSource, name: string): string {
  const ids = lessonIdsOf(course);
  const nearest = closest(name, [...ids, ...course.units.map(({ id }) => id)]);
  if (ids.includes(nearest) || ids.includes(lessonIdOf(name)))
    return lessonIdOf(course.folderOf(name));
  throw new InputError(`There is no lesson or unit "${name}". Did you mean "${nearest}"?`);
}

/**
 * `names` is `all`, or the ids of lessons and units, joined by commas. Practice and challenge weigh
 * nothing, unless they are named by their own ids. Throws InputError.
 */
export function lessonsNamed(course: CourseSource, names: string): Column[] {
  const weights = new Map<string, number>();
  for (const name of names.split(',').flatMap((each) => each.trim() || [])) {
    const group = groupNamed(course, name);
    for (const id of group ?? [lessonNamed(course, name)]) {
      const counts = !group || pathOf(id, course.units) === 'core';
      weights.set(id, counts ? 1 : (weights.get(id) ?? 0));
    }
  }
  if (weights.size === 0) throw new InputError(`"${names}" names no lesson of this course.`);
  return [...weights].map(([lesson, weight]) => ({
    ...headingOf(course, lesson),
    ...{ weight, lines: [], handItems: [], digest: '', sharedComments: {} },
  }));
}

export function emptyTable({ id, title }: CourseSource, columns: Column[]): ClassTable {
  return {
    ...{ id: randomHex(8), title, courseId: id, columns },
    ...{ students: [], downloads: [], counts: 'latest', latePenalty: 0 },
  };
}

/**
 * With just these columns. One that the table has already stays as it is. Work and marks in one that
 * is left out are kept, and `regrade` runs the work in a new one.
 */
export function withColumns(table: ClassTable, columns: Column[]): ClassTable {
  const known = [...table.columns, ...(table.hiddenColumns ?? [])];
  const isShown = ({ lesson }: Column): boolean => columns.some((it) => it.lesson === lesson);
  return {
    ...table,
    columns: columns.map((column) => known.find((it) => it.lesson === column.lesson) ?? column),
    hiddenColumns: known.filter((column) => !isShown(column)),
  };
}

/** Throws InputError. */
export function columnOf({ columns }: ClassTable, lesson: string): Column {
  const column = columns.find((each) => each.lesson === lesson);
  if (column) return column;
  throw new InputError(`The table has no column for the lesson "${lesson}".`);
}
