import { lessonFoldersIn } from './course-source';
import { lessonIdOf, type Files } from './lesson-source';

/** A course's files just before and just after something was deleted from it. */
export interface Change {
  before: Files;
  after: Files;
}

/**
 * The course as it is `now`, with the files that the change touched as they were before it. Null
 * where that would cost later work, or leave a file without its lesson.
 */
export function withChangeUndone({ before, after }: Change, now: Files): Files | null {
  const [foldersAfter, foldersNow] = [lessonFoldersIn(after), lessonFoldersIn(now)];
  const files = new Map(Object.entries(now));
  for (const path of Object.keys({ ...before, ...after })) {
    if (before[path] === after[path]) continue;
    // A lesson's folder gets another number when lessons are added or moved.
    const [, folder = '', inside] = /^lessons\/([^/]+)\/(.*)/.exec(path) ?? [];
    const folderNow = foldersNow.find((each) => lessonIdOf(each) === lessonIdOf(folder));
    if (foldersAfter.includes(folder) !== (folderNow !== undefined)) return null;
    const pathNow = folderNow ? `lessons/${folderNow}/${inside}` : path;
    if (now[pathNow] !== after[path]) return null;
    if (before[path] === undefined) files.delete(pathNow);
    else files.set(pathNow, before[path]);
  }
  return Object.fromEntries(files);
}
