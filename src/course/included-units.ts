// A unit's file with `builtIn: true` stands for the built-in unit of the same id, and its lessons.
import { inFile, InputError } from '../maze/input-error';
import { tryReading } from '../maze/try-reading';
import { draftUnitsIn } from './course-outline';
import { CourseSource, includesBuiltIn, lessonFoldersIn } from './course-source';
import { INCLUDED_LESSON } from './included';
import type { PublishedCourse } from './lesson';
import { lessonIdOf, type Files } from './lesson-source';
import { splitFrontMatter, withSetting } from './lesson-text';
import { parseYaml } from './read-yaml';
import { withUnitChanges } from './unit-edits';
import { readUnit, unitIdOf, unitPathsIn } from './unit-source';
import { lessonsOfUnit, PATHS, unitOf, type Unit } from './units';

function settingsIn(markdown: string): Record<string, unknown> {
  const read = tryReading(() => parseYaml(splitFrontMatter(markdown).frontMatter));
  return read instanceof InputError ? {} : (read as Record<string, unknown>);
}

function includedUnitPathsIn(course: Files): string[] {
  return unitPathsIn(course).filter((path) => settingsIn(course[path]!).builtIn === true);
}

function builtInUnitAt(path: string, units: Unit[]): Unit {
  const unit = units.find(({ id }) => id === unitIdOf(path));
  if (unit) return unit;
  throw new InputError(
    `no built-in unit has the id "${unitIdOf(path)}". Name the file after one of ${units.map(({ id }) => id).join(', ')}.`,
  );
}

/** What the file sets itself stays. A lesson that any unit of the course lists, stays where it is. */
function writtenOut(markdown: string, model: Unit, listed: Unit[]): string {
  const { frontMatter, body } = splitFrontMatter(markdown);
  const own = settingsIn(markdown);
  const lists = PATHS.map((path) => [path, model[path].filter((id) => !unitOf(id, listed))]);
  const unset = [['title', model.title], ['summary', model.summary], ...lists].filter(
    ([key]) => !Object.hasOwn(own, key as string),
  );
  const plain = `---\n${withSetting(frontMatter, 'builtIn', undefined)}---${body}`;
  return withUnitChanges(plain, Object.fromEntries(unset));
}

/** The course as if such units and their lessons had been added in the studio. Throws InputError. */
function withIncludedUnits(course: Files, { units = [], lessons }: PublishedCourse): Files {
  const files = { ...course };
  const listed = draftUnitsIn(course);
  const present = lessonFoldersIn(course).map(lessonIdOf);
  for (const path of includedUnitPathsIn(course)) {
    const model = inFile(path, () => builtInUnitAt(path, units));
    files[path] = writtenOut(course[path]!, model, listed);
    const wanted = lessonsOfUnit(readUnit(path, files[path]));
    for (const [index, { id }] of lessons.entries()) {
      if (!wanted.includes(id) || present.includes(id)) continue;
      for (const [name, text] of Object.entries(INCLUDED_LESSON))
        files[`lessons/${String(index + 1).padStart(2, '0')}-${id}/${name}`] = text;
    }
  }
  return files;
}

export function needsBuiltIn(course: Files): boolean {
  return includesBuiltIn(course) || includedUnitPathsIn(course).length > 0;
}

export function sourceWithBuiltIn(
  course: Files,
  name: string,
  builtIn: PublishedCourse,
): CourseSource {
  return new CourseSource(withIncludedUnits(course, builtIn), name, builtIn.lessons);
}
