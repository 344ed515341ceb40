import { inFile, InputError } from '../maze/input-error';
import { tryReading } from '../maze/try-reading';
import { byName, lessonIdOf, type Files } from './lesson-source';
import { splitFrontMatter } from './lesson-text';
import { parseYaml, readYaml, z } from './read-yaml';
import { opening, SCHEMAS } from './schemas';
import { lessonsOfUnit, type Unit } from './units';

const { text } = SCHEMAS;
/** Each is an id, or the name of a folder. */
const lessons = z.array(text.transform(lessonIdOf)).default([]);

const unitSettings = z.strictObject({
  title: text.pipe(z.string().min(1)),
  summary: z.string().default('').describe('One line for the course page.'),
  minutes: z.int().min(1).optional().describe('What the core path takes a class.'),
  opens: opening.optional().describe("By the learner's clock."),
  core: lessons,
  practice: lessons,
  challenge: lessons,
});

/** A unit's file, which only teachers have. It may name lessons that the course lacks. */
export interface UnitSource extends Unit {
  path: string;
  minutes?: number;
  /** For the teacher, in Markdown. */
  notes: string;
}

export function unitPathsIn(course: Files): string[] {
  return Object.keys(course)
    .filter((path) => /^units\/[^/]+\.md$/i.test(path))
    .sort(byName);
}

/** `units/03-loops.md` is the unit `loops`. */
export function unitIdOf(path: string): string {
  return lessonIdOf(path.slice('units/'.length, -'.md'.length));
}

/** Throws InputError. */
export function readUnit(path: string, markdown: string): UnitSource {
  return inFile(path, () => {
    const { frontMatter, body } = splitFrontMatter(markdown);
    const settings = readYaml(`\n${frontMatter}`, unitSettings);
    return { ...settings, id: unitIdOf(path), path, notes: body.trim() };
  });
}

/** What can be made out of a file that `readUnit` refuses. */
export function salvageUnit(path: string, markdown: string): UnitSource {
  const id = unitIdOf(path);
  const list = lessons.catch([]);
  const title = unitSettings.shape.title.catch(id);
  const parts = z.object({ title, core: list, practice: list, challenge: list });
  const written = tryReading(() => parseYaml(splitFrontMatter(markdown).frontMatter));
  const read = parts.safeParse(written).data ?? parts.parse({});
  return { ...read, id, path, summary: '', notes: '' };
}

const repeated = (all: string[]): string | undefined =>
  all.find((each, index) => all.indexOf(each) !== index);

/** In the order of their files' numbers. Throws InputError. */
export function readUnits(course: Files, lessonIds: string[]): UnitSource[] {
  const units = unitPathsIn(course).map((path) => readUnit(path, course[path]!));
  const id = repeated([...units.map((unit) => unit.id), ...new Set(lessonIds)]);
  if (id !== undefined) {
    const { path } = units.findLast((unit) => unit.id === id)!;
    throw new InputError(`${path}: a lesson or another unit has the id "${id}". Rename this file.`);
  }
  const lesson = repeated(units.flatMap(lessonsOfUnit));
  if (lesson === undefined) return units;
  const paths = units.filter((unit) => lessonsOfUnit(unit).includes(lesson)).map((it) => it.path);
  throw new InputError(`${paths.join(' and ')}: "${lesson}" is listed twice. Keep one of the two.`);
}

/** Unit by unit, and then the lessons of no unit by their numbers. */
export function inCourseOrder(folders: string[], units: Unit[]): string[] {
  const listed = units.flatMap(lessonsOfUnit);
  const place = (folder: string): number => {
    const index = listed.indexOf(lessonIdOf(folder));
    return index < 0 ? listed.length : index;
  };
  return folders.toSorted((a, b) => place(a) - place(b));
}

/** Without what is for the teacher alone. */
export function publishedUnit(unit: Unit): Unit {
  const { id, title, summary, opens, core, practice, challenge } = unit;
  return { id, title, summary, core, practice, challenge, ...(opens && { opens }) };
}
