// Files and folders that are named for lessons.
import { lessonIdOf } from '../../course/lesson-source';
import { groupBy } from '../../maze/tally';
import { belowTop, isInFolder, isReadable, tidy, topOf, type Entry } from './entries';
import { familyOf, isCode, isText, isZip } from './file-names';
import { MAIN_STEMS } from './pile';

const MAX_WRAPPERS = 10;

/** `Find Nemo`, `find_nemo` and `08-find-nemo` all name `find-nemo`. */
export function lessonCalled(name: string, lessonIds: string[]): string | undefined {
  const plain = (text: string): string => text.toLowerCase().replace(/[_ ]/g, '-');
  const names = [plain(name), lessonIdOf(plain(name))];
  return lessonIds.find((id) => names.includes(plain(id)));
}

const mayBeWork = (entry: Entry): boolean =>
  isReadable(entry) && (isInFolder(entry) || [isCode, isText, isZip].some((is) => is(entry.path)));

/** Whether all of the work here is named for lessons, and for more than one. */
export function isNamedForLessons(entries: Entry[], lessonIds: string[]): boolean {
  const names = new Set(
    entries.filter(mayBeWork).map((it) => (isInFolder(it) ? topOf(it) : familyOf(it.path))),
  );
  const lessons = new Set([...names].map((name) => lessonCalled(name, lessonIds)));
  return lessons.size > 1 && !lessons.has(undefined);
}

/** A teacher may keep a folder for each lesson, with the class's work inside. Null if it is not so. */
export function classesByLesson(
  entries: Entry[],
  lessonIds: string[],
  depth = 0,
): [lesson: string, Entry[]][] | null {
  const work = tidy(entries, () => {}).filter(mayBeWork);
  if (work.length === 0 || depth === MAX_WRAPPERS || !work.every(isInFolder)) return null;
  const folders = [...groupBy(work, topOf).keys()].map((top) => {
    const own = entries.filter((entry) => topOf(entry) === top);
    const inside = own.map((entry) => ({ ...entry, path: belowTop(entry) }));
    return { lesson: lessonCalled(top, lessonIds), inside };
  });
  const [first, second] = folders;
  if (!second && !first!.lesson) return classesByLesson(first!.inside, lessonIds, depth + 1);
  // One student's folder has a main file for each lesson.
  const isOwn = work.some((entry) => MAIN_STEMS.includes(familyOf(belowTop(entry))));
  if (isOwn || folders.some(({ lesson }) => !lesson)) return null;
  return folders.map(({ lesson, inside }) => [lesson!, inside]);
}
