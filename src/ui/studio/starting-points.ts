import { loadBuiltIn, loadBuiltInUnits, loadExamples } from '../../browser/course';
import { siteHas } from '../../browser/site-languages';
import { BLANK_MAZE } from '../../course/course-edits';
import { draftUnitsIn } from '../../course/course-outline';
import { COURSE_FILE, newCourseFile } from '../../course/course-file';
import type { Files } from '../../course/lesson-source';
import { includeBuiltIn } from '../../course/unit-edits';
import type { Unit } from '../../course/units';
import { DEFAULT_LANGUAGE } from '../../languages';
import { siteCourse } from '../site-course';

/** A teacher's own site has no examples: its lessons may have been made from them. */
export async function hasExamples(): Promise<boolean> {
  return (await siteCourse).index.edition === 'stock';
}

export async function blankCourse(): Promise<Files> {
  const { index } = await siteCourse;
  // Without a list, new lessons would be in a language that cannot run here.
  const languages = siteHas(index, DEFAULT_LANGUAGE.id) ? undefined : index.languages;
  return { [COURSE_FILE]: newCourseFile('My course', languages), 'mazes/maze 1.txt': BLANK_MAZE };
}

export async function exampleCourse(): Promise<Files> {
  const examples = (await hasExamples()) ? await loadExamples() : {};
  return { ...examples, [COURSE_FILE]: newCourseFile('My examples') };
}

/** Only the stock site has their notes and minutes. */
export async function builtInUnits(): Promise<Unit[]> {
  const { units = [] } = await loadBuiltIn();
  const written = (await hasExamples()) ? draftUnitsIn(await loadBuiltInUnits()) : [];
  return units.map((unit) => ({ ...written.find(({ id }) => id === unit.id), ...unit }));
}

/** A course that includes every built-in lesson in these units, under the settings of `courseFile`. */
export async function builtInCourse(courseFile: string, units: Unit[]): Promise<Files> {
  const { lessons, mazes } = await loadBuiltIn();
  const files = Object.fromEntries(mazes.map(({ name, text }) => [`mazes/${name}`, text]));
  const all = { units: units.map(({ id }) => id), lessons: lessons.map(({ id }) => id) };
  return includeBuiltIn({ ...files, [COURSE_FILE]: courseFile }, units, all);
}
