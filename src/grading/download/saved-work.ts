import { NoAnswer, UnusableWork } from './allowance';
import { folderOf, type OwnFile, type Wanted } from './file-names';
import { handInsAmong, type HandIn, type SavedLesson } from './hand-ins';

/** Throws UnusableWork. */
function savedLessonIn(
  { lessons }: HandIn,
  { lessonId, courseId }: Pick<Wanted, 'lessonId' | 'courseId'>,
): SavedLesson | undefined {
  if (lessons instanceof UnusableWork) throw lessons;
  const courses = lessons.get(lessonId) ?? [];
  // A class may have done a built-in lesson on another site than its teacher's.
  const own = courses.filter(({ course }) => course === courseId);
  const [chosen, other] = own.length > 0 ? own : courses;
  if (!other) return chosen;
  throw new UnusableWork(
    'wrong-file',
    'This saved work has the lesson in several courses, and it is not clear which one counts.',
  );
}

/** Leaves out the other lessons of a learner's saved work. Files handed in beside it stay. */
export function pickLesson(files: OwnFile[], wanted: Wanted): OwnFile[] {
  const [latest] = handInsAmong(files);
  if (!latest) return files;
  const { upload, late, path } = latest;
  const picked = savedLessonIn(latest.handIn!, wanted)?.files ?? [];
  const beside = files.filter((file) => !file.handIn && folderOf(file.path) === folderOf(path));
  if (picked.length + beside.length > 0)
    return [...picked.map((file) => ({ ...file, upload, late })), ...beside];
  throw new NoAnswer('wrong-file', 'This saved work has nothing for this lesson.');
}
