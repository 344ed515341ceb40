import { coursesInWork, WORK_MANIFEST } from '../../course/work-archive';
import { about, NoAnswer, UnusableWork, type Allowance } from './allowance';
import { folderOf, nameOf, newestFirst, type OwnFile, type Wanted } from './file-names';

/** Leaves out the other lessons of a learner's saved work. Files handed in beside it stay. */
export async function pickLesson(
  files: OwnFile[],
  { lessonId, courseId }: Wanted,
  allowance: Allowance,
): Promise<OwnFile[]> {
  const manifests = files.filter(({ path }) => nameOf(path) === WORK_MANIFEST).sort(newestFirst);
  const [manifest] = manifests;
  if (!manifest) return files;
  const text = await allowance.text(manifest);
  const below = (folder: string): OwnFile[] =>
    files
      .filter(({ path }) => path.startsWith(folder))
      .map((file) => ({ ...file, path: file.path.slice(folder.length) }));
  const courses = (await about(manifest, async () => coursesInWork(text)))
    .map(({ course, folder }) => ({
      course,
      folders: ['', 'python/'].map(
        (language) => `${folderOf(manifest.path)}${folder}${language}lesson/${lessonId}/`,
      ),
    }))
    .filter(({ folders }) => folders.some((folder) => below(folder).length > 0));
  // A class may have done a built-in lesson on another site than its teacher's.
  const own = courses.filter(({ course }) => course === courseId);
  const [chosen, other] = own.length > 0 ? own : courses;
  if (other) {
    throw new UnusableWork(
      'wrong-file',
      'This saved work has the lesson in several courses, and it is not clear which one counts.',
    );
  }

  const roots = new Set(manifests.map(({ path }) => folderOf(path)));
  const beside = files.filter(
    ({ path }) => roots.has(folderOf(path)) && nameOf(path) !== WORK_MANIFEST,
  );
  const picked = chosen?.folders.flatMap(below) ?? [];
  if (picked.length + beside.length > 0) return [...picked, ...beside];
  throw new NoAnswer('wrong-file', 'This saved work has nothing for this lesson.');
}
