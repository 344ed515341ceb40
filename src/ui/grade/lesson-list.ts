import type { CourseSource } from '../../course/course-source';
import { lessonIdOf } from '../../course/lesson-source';
import { pathOf, unitOf, type Path } from '../../course/units';
import { lessonsNamed, withColumns, withWeight, type ClassTable } from '../../grading/table';
import { lessonTitle } from '../studio/course-files';

export interface ListedLesson {
  id: string;
  title: string;
  /** The title of its unit, or empty. */
  unit: string;
  path: Path;
}

/** The lessons to grade, by id, each with its weight. */
export type Weights = ReadonlyMap<string, number>;

export const NO_LESSONS: Weights = new Map();

export function weighing(weights: Weights, lesson: string, weight: number): Weights {
  return new Map(weights).set(lesson, weight);
}

export function lessonsOf(course: CourseSource): ListedLesson[] {
  return course.lessonFolders.map((folder) => {
    const id = lessonIdOf(folder);
    const title = lessonTitle(course.files, folder, course.builtIn);
    return {
      id,
      title,
      unit: unitOf(id, course.units)?.title ?? '',
      path: pathOf(id, course.units),
    };
  });
}

/** Practice and challenge weigh nothing, unless they are ticked by themselves. */
export function withTicks(weights: Weights, lessons: ListedLesson[], isTicked: boolean): Weights {
  const next = new Map(weights);
  for (const { id, path } of lessons) {
    if (!isTicked) next.delete(id);
    else if (!next.has(id)) next.set(id, path === 'core' || lessons.length === 1 ? 1 : 0);
  }
  return next;
}

export function weightsOf({ columns }: ClassTable): Weights {
  return new Map(columns.map(({ lesson, weight }) => [lesson, weight]));
}

/** In the course's order. A column whose lesson has left the course can stay, at the end. */
export function withLessons(table: ClassTable, course: CourseSource, weights: Weights): ClassTable {
  const ids = course.lessonFolders.map(lessonIdOf);
  const columns = [
    ...ids.filter((id) => weights.has(id)).flatMap((id) => lessonsNamed(course, id)),
    ...table.columns.filter(({ lesson }) => weights.has(lesson) && !ids.includes(lesson)),
  ];
  return columns.reduce(
    (now, { lesson }) => withWeight(now, lesson, weights.get(lesson)!),
    withColumns(table, columns),
  );
}

/** With a column for this lesson too. */
export function withLesson(table: ClassTable, course: CourseSource, lesson: string): ClassTable {
  const weights = weightsOf(table);
  return weights.has(lesson) ? table : withLessons(table, course, weighing(weights, lesson, 1));
}
