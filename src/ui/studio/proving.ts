import { withTools } from '../../browser/tools';
import { compileLesson } from '../../course/compile-lesson';
import type { LessonFault } from '../../course/lesson-fault';
import type { Files } from '../../course/lesson-source';
import type { Parcel } from '../../course/parcel';
import { sourceOf } from './course-files';

/** What `dory verify` would say of this lesson. */
export async function faultsOf(
  course: Files,
  folder: string,
  signal: AbortSignal,
): Promise<LessonFault[]> {
  try {
    const source = await sourceOf(course);
    return await withTools((tools) => source.verify(folder, tools), signal);
  } catch (error) {
    return [{ kind: 'settings', message: (error as Error).message.replace(`${folder}/`, '') }];
  }
}

/** What learners get of the course, or of just these lessons of it. */
export async function parcelOf(course: Files, only?: string[]): Promise<Parcel> {
  const source = await sourceOf(course);
  const published = await withTools((tools) =>
    source.publish((lesson) => compileLesson(lesson, tools), only),
  );
  return { kind: 'course', course: published };
}
