import { includeLessons, inLatestFormat, moveLesson, renumberLessons } from './course-edits';
import { draftUnitsIn, neighbourOf, outlineOf } from './course-outline';
import { randomHex } from './course-file';
import { lessonFoldersIn } from './course-source';
import { lessonIdOf, type Files } from './lesson-source';
import { splitFrontMatter, withSetting } from './lesson-text';
import { unitIdOf, unitPathsIn, type UnitSource } from './unit-source';
import { lessonsOfUnit, PATHS, unitOf, type Path, type Unit } from './units';

export type UnitChanges = Partial<Omit<UnitSource, 'id' | 'path'>>;

const BLANK_NOTES = ['Aims', 'Minutes', 'Usual mistakes', 'A question for the class']
  .map((heading) => `## ${heading}`)
  .join('\n\n');

/** A list may name folders, so an id that starts as a folder does needs a number in front. */
const listed = (id: string): string => (lessonIdOf(id) === id ? id : `0-${id}`);

/** A unit's file with these changes. The rest stays as it was written, and undefined removes a setting. */
export function withUnitChanges(markdown: string, { notes, ...settings }: UnitChanges): string {
  const { frontMatter, body } = splitFrontMatter(markdown);
  const yaml = Object.entries(settings).reduce(
    (text, [key, value]) =>
      withSetting(text, key, Array.isArray(value) ? value.map(listed) : value),
    frontMatter,
  );
  return `---\n${yaml}---${notes === undefined ? body : `\n\n${notes}\n`}`;
}

function changeUnit(course: Files, { path }: UnitSource, changes: UnitChanges): Files {
  return { ...course, [path]: withUnitChanges(course[path]!, changes) };
}

/** The course with exactly these units, in files numbered in this order. */
function withUnits(course: Files, units: [id: string, markdown: string][]): Files {
  const old = unitPathsIn(course);
  const taken = new Set(lessonFoldersIn(course).map(lessonIdOf));
  const numbered = units.map(([wanted, markdown], index) => {
    // A built-in unit or lesson may arrive with an id that the teacher has used for the other.
    let id = wanted;
    while (taken.has(id)) id += '-unit';
    taken.add(id);
    return [`units/${String(index + 1).padStart(2, '0')}-${id}.md`, markdown];
  });
  const others = Object.entries(course).filter(([path]) => !old.includes(path));
  return renumberLessons(Object.fromEntries([...others, ...numbered]));
}

function unitFilesOf(course: Files): [id: string, markdown: string][] {
  return unitPathsIn(course).map((path) => [unitIdOf(path), course[path]!]);
}

const unitFile = (unit: UnitChanges): string => withUnitChanges('---\n---\n', unit);

/** Adds an empty unit at the end. */
export function addUnit(course: Files): { files: Files; id: string } {
  const id = `unit-${randomHex(3)}`;
  const markdown = unitFile({ title: 'New unit', notes: BLANK_NOTES });
  return { id, files: withUnits(inLatestFormat(course), [...unitFilesOf(course), [id, markdown]]) };
}

export function moveUnit(course: Files, from: number, to: number): Files {
  const units = unitFilesOf(course);
  return withUnits(course, units.toSpliced(from, 1).toSpliced(to, 0, units[from]!));
}

/** No unit lists these lessons. Their folders stay. */
function unlisted(course: Files, ids: string[]): Files {
  for (const unit of draftUnitsIn(course)) {
    for (const path of PATHS.filter((each) => unit[each].some((id) => ids.includes(id))))
      course = changeUnit(course, unit, { [path]: unit[path].filter((id) => !ids.includes(id)) });
  }
  return course;
}

export function withoutLessons(course: Files, ids: string[]): Files {
  const gone = lessonFoldersIn(course).filter((folder) => ids.includes(lessonIdOf(folder)));
  const isKept = (path: string): boolean => !gone.some((it) => path.startsWith(`lessons/${it}/`));
  return Object.fromEntries(Object.entries(unlisted(course, ids)).filter(([path]) => isKept(path)));
}

export interface Place {
  /** The unit's id. */
  unit: string;
  path: Path;
  /** The lesson that it goes in front of. Unset, it goes last. */
  before?: string;
}

function listedAt(course: Files, id: string, { unit: unitId, path, before }: Place): Files {
  const unit = draftUnitsIn(course).find((each) => each.id === unitId)!;
  const index = unit[path].findIndex((each) => each === before);
  const lessons = unit[path].toSpliced(index < 0 ? unit[path].length : index, 0, id);
  return changeUnit(course, unit, { [path]: lessons });
}

/** With no place, the lesson is in no unit. */
export function placeLesson(course: Files, id: string, place: Place | null): Files {
  const loose = unlisted(course, [id]);
  return renumberLessons(place ? listedAt(loose, id, place) : loose);
}

/** Swaps a lesson with its neighbour, if it has one on that side. */
export function shiftLesson(course: Files, id: string, step: -1 | 1): Files {
  const outline = outlineOf(course);
  const other = neighbourOf(outline, id, step);
  if (!other) return course;
  const to = outline.lessons.indexOf(other);
  if (!other.unit) return moveLesson(course, to - step, to);
  const [first, before] = step < 0 ? [id, other.id] : [other.id, id];
  return placeLesson(course, first, { unit: other.unit.id, path: other.path, before });
}

/** Lists those of `ids` that are in no unit where `model` has them, if the course has that unit. */
export function listedAsIn(course: Files, model: Unit, ids: string[]): Files {
  for (const path of PATHS) {
    for (const [index, id] of [...model[path].entries()].filter(([, it]) => ids.includes(it))) {
      const units = draftUnitsIn(course);
      const unit = units.find((each) => each.id === model.id && !each.fault);
      if (!unit || unitOf(id, units)) continue;
      const before = model[path].slice(index).find((later) => unit[path].includes(later));
      course = listedAt(course, id, { unit: unit.id, path, before });
    }
  }
  return course;
}

export interface BuiltInChoice {
  /** The ids of those to add. */
  units: string[];
  lessons: string[];
}

/**
 * Adds built-in lessons and units at the end. A lesson joins its built-in unit if the course has
 * that unit, and a unit that is added takes those of its lessons that are in no other.
 */
export function includeBuiltIn(
  course: Files,
  builtIn: (Unit & UnitChanges)[],
  chosen: BuiltInChoice,
): Files {
  const old = draftUnitsIn(course);
  const withLessons = includeLessons(course, chosen.lessons);
  const present = lessonFoldersIn(withLessons).map(lessonIdOf);
  const added = builtIn
    .filter(({ id }) => chosen.units.includes(id) && !old.some((unit) => unit.id === id))
    .map(({ id, title, summary, minutes, notes, ...unit }): [string, string] => {
      const lists = PATHS.map((path) => [
        path,
        unit[path].filter((it) => present.includes(it) && !unitOf(it, old)),
      ]);
      return [id, unitFile({ title, summary, minutes, notes, ...Object.fromEntries(lists) })];
    });
  const joined = builtIn
    .filter((unit) => lessonsOfUnit(unit).some((id) => chosen.lessons.includes(id)))
    .reduce((files, unit) => listedAsIn(files, unit, chosen.lessons), withLessons);
  return withUnits(joined, [...unitFilesOf(joined), ...added]);
}
