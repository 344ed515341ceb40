import { WORK_MANIFEST } from '../../course/work-archive';
import { UnusableWork } from './allowance';
import { folderOf, nameOf, newestFirst, type OwnFile } from './file-names';

/** Leaves out the other lessons of a learner's saved work. Files handed in beside it stay. */
export function pickLesson(files: OwnFile[], lessonId: string | undefined): OwnFile[] {
  const manifests = files.filter(({ path }) => nameOf(path) === WORK_MANIFEST).sort(newestFirst);
  if (!manifests[0]) return files;
  const roots = new Set(manifests.map(({ path }) => folderOf(path)));
  const lessons = `${folderOf(manifests[0].path)}lesson/`;
  const saved = files.filter(({ path }) => path.startsWith(lessons));
  const ids = new Set(saved.map(({ path }) => path.slice(lessons.length).split('/')[0]));
  if (lessonId === undefined && ids.size > 1) {
    throw new UnusableWork(
      'wrong-file',
      'This saved work has several lessons, and none was chosen.',
    );
  }
  const folder = `${lessons}${lessonId ?? [...ids][0]}/`;
  const beside = files.filter(
    ({ path }) => roots.has(folderOf(path)) && nameOf(path) !== WORK_MANIFEST,
  );
  const picked = saved
    .filter(({ path }) => path.startsWith(folder))
    .map((file) => ({ ...file, path: file.path.slice(folder.length) }));
  if (picked.length + beside.length > 0) return [...picked, ...beside];
  throw new UnusableWork('empty', 'This saved work has nothing for this lesson.');
}
