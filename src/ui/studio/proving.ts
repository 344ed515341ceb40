import { withTools } from '../../browser/tools';
import { compileLesson } from '../../course/compile-lesson';
import type { Parcel } from '../../course/parcel';
import { verifyLesson } from '../../course/verify';
import type { SavedFiles } from '../saving/saved-files.svelte';
import { sourceOf } from './drafts.svelte';

/** What `dory verify` would say of this lesson. */
export async function faultsOf(
  draft: SavedFiles,
  folder: string,
  signal: AbortSignal,
): Promise<string[]> {
  try {
    const course = sourceOf(draft);
    const source = course.lesson(folder);
    return await withTools((tools) => verifyLesson(source, tools, course), signal);
  } catch (error) {
    return [(error as Error).message.replace(`${folder}/`, '')];
  }
}

/** What learners get of the draft, or of just these lessons of it. */
export async function parcelOf(draft: SavedFiles, only?: string[]): Promise<Parcel> {
  const source = sourceOf(draft);
  const course = await withTools((tools) =>
    source.publish((lesson) => compileLesson(lesson, tools), only),
  );
  return { kind: 'course', course };
}
