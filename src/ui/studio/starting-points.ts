import { loadBuiltIn, loadExamples } from '../../browser/course';
import { BLANK_MAZE, includeLessons } from '../../course/course-edits';
import { COURSE_FILE, newCourseFile } from '../../course/course-source';
import type { Files } from '../../course/lesson-source';
import { siteCourse } from '../site-course';

/** A teacher's own site has no examples: its lessons may have been made from them. */
export async function hasExamples(): Promise<boolean> {
  return (await siteCourse).index.edition === 'stock';
}

export function blankCourse(): Files {
  return { [COURSE_FILE]: newCourseFile('My course'), 'mazes/maze 1.txt': BLANK_MAZE };
}

export async function exampleCourse(): Promise<Files> {
  const examples = (await hasExamples()) ? await loadExamples() : {};
  return { ...examples, [COURSE_FILE]: newCourseFile('My examples') };
}

/** A course that includes every built-in lesson, under the settings of `courseFile`. */
export async function builtInCourse(courseFile: string): Promise<Files> {
  const { lessons, mazes } = await loadBuiltIn();
  const files = Object.fromEntries(mazes.map(({ name, text }) => [`mazes/${name}`, text]));
  const ids = lessons.map(({ id }) => id);
  return includeLessons({ ...files, [COURSE_FILE]: courseFile }, ids);
}
