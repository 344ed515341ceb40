import { join } from 'node:path';
import { COURSE_FILE } from '../../course/course-file';
import { isFile, PACKAGE_ROOT } from '../files';

/** What a command reads of the course and of the app. Output may lie beside these, as site/ does. */
export function courseInputs(course: string = PACKAGE_ROOT): string[] {
  const parts = [COURSE_FILE, 'lessons', 'mazes'].map((part) => join(course, part));
  return [...(isFile(course) ? [course] : parts), join(PACKAGE_ROOT, 'dist')];
}
