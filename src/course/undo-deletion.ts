import { InputError } from '../maze/input-error';
import { tryReading } from '../maze/try-reading';
import { draftUnitsIn } from './course-outline';
import { lessonFoldersIn } from './course-source';
import { lessonIdOf, type Files } from './lesson-source';
import { joinLessonText, splitLessonText, withSetting } from './lesson-text';
import { parseYaml } from './read-yaml';
import { listedAsIn, withUnitChanges } from './unit-edits';
import { unitPathsIn } from './unit-source';
import { lessonsOfUnit, PATHS, unitOf } from './units';

/** A course's files just before and just after something was deleted from it. */
export interface Change {
  before: Files;
  after: Files;
}

type Tree = Record<string, unknown>;

/** Something that was deleted has no place to go back to. */
class Conflict extends InputError {}

const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);
const isTree = (value: unknown): value is Tree =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function listUndone(before: unknown[], after: unknown[], now: unknown[]): unknown[] {
  if (before.length === after.length && after.length === now.length)
    return now.map((item, index) => valueUndone(before[index], after[index], item));
  const gone = before.findIndex((item, index) => !same(item, after[index]));
  const isBack = now.some((item) => same(item, before[gone]));
  if (isBack || !same(before.toSpliced(gone, 1), after)) throw new Conflict();
  return now.toSpliced(gone, 0, before[gone]);
}

/** A setting as it is `now`, with what it lost between `before` and `after` put back. */
function valueUndone(before: unknown, after: unknown, now: unknown): unknown {
  if (same(before, after)) return now;
  if (same(after, now)) return before;
  if (Array.isArray(before) && Array.isArray(after) && Array.isArray(now))
    return listUndone(before, after, now);
  if (!isTree(before) || !isTree(after) || !isTree(now)) throw new Conflict();
  const keys = Object.keys({ ...before, ...after, ...now });
  return Object.fromEntries(
    keys.map((key) => [key, valueUndone(before[key], after[key], now[key])]),
  );
}

/** Every form writes to lesson.md, so its hints and settings are put back one by one. */
function lessonTextUndone(...versions: [before: string, after: string, now: string]): string {
  const [before, after, now] = versions
    .map(splitLessonText)
    .map((parts) => ({ ...parts, settings: parseYaml(parts.frontMatter) as Tree }));
  const settings = valueUndone(before!.settings, after!.settings, now!.settings) as Tree;
  const frontMatter = Object.keys({ ...now!.settings, ...settings })
    .filter((key) => !same(settings[key], now!.settings[key]))
    .reduce((yaml, key) => withSetting(yaml, key, settings[key]), now!.frontMatter);
  const hints = valueUndone(before!.hints, after!.hints, now!.hints) as string[];
  return joinLessonText({ frontMatter, text: now!.text, hints });
}

/** Units go by their ids, since their files get other numbers. A lesson that has a unit keeps it. */
function unitsUndone({ before, after }: Change, now: Files): Files {
  if (unitPathsIn(before).every((path) => before[path] === after[path])) return now;
  const [unitsAfter, unitsNow] = [draftUnitsIn(after), draftUnitsIn(now)];
  let files = now;
  for (const unit of draftUnitsIn(before).filter(({ path }) => before[path] !== after[path])) {
    const current = unitsNow.find(({ id }) => id === unit.id);
    if (Object.hasOwn(after, unit.path)) {
      const gone = lessonsOfUnit(unit).filter((id) => !unitOf(id, unitsAfter));
      const isAsLeft = current && now[current.path] === after[unit.path];
      if (isAsLeft) files = { ...files, [current.path]: before[unit.path]! };
      else files = listedAsIn(files, unit, gone);
      continue;
    }
    if (current) throw new Conflict();
    const lists = PATHS.filter((path) => unit[path].some((id) => unitOf(id, unitsNow))).map(
      (path) => [path, unit[path].filter((id) => !unitOf(id, unitsNow))],
    );
    const was = before[unit.path]!;
    const text = lists.length > 0 ? withUnitChanges(was, Object.fromEntries(lists)) : was;
    files = { ...files, [unit.path]: text };
  }
  return files;
}

function filesUndone({ before, after }: Change, now: Files): Files {
  const [foldersAfter, foldersNow] = [lessonFoldersIn(after), lessonFoldersIn(now)];
  const files = new Map(Object.entries(now));
  for (const path of Object.keys({ ...before, ...after })) {
    if (before[path] === after[path] || path.startsWith('units/')) continue;
    // A lesson's folder gets another number when lessons are added or moved.
    const [, folder = '', inside] = /^lessons\/([^/]+)\/(.*)/.exec(path) ?? [];
    const folderNow = foldersNow.find((each) => lessonIdOf(each) === lessonIdOf(folder));
    if (foldersAfter.includes(folder) !== (folderNow !== undefined)) throw new Conflict();
    const pathNow = folderNow ? `lessons/${folderNow}/${inside}` : path;
    const [was, became, is] = [before[path], after[path], now[pathNow]];
    if (inside === 'lesson.md' && was && became && is && is !== became)
      files.set(pathNow, lessonTextUndone(was, became, is));
    else if (is !== became) throw new Conflict();
    else if (was === undefined) files.delete(pathNow);
    else files.set(pathNow, was);
  }
  return Object.fromEntries(files);
}

/** The course as it is `now`, with what was deleted put back. Null if that would cost later work. */
export function withChangeUndone(change: Change, now: Files): Files | null {
  const files = tryReading(() => unitsUndone(change, filesUndone(change, now)));
  return files instanceof InputError ? null : files;
}
