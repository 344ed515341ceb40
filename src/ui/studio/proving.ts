import { compile } from '../../browser/compiler';
import { createRunner } from '../../browser/sandbox';
import { compileLesson } from '../../course/compile-lesson';
import type { Parcel } from '../../course/parcel';
import { readLessonSource, type Files } from '../../course/lesson-source';
import { CheckStopped, type Tools } from '../../course/verdict';
import { verifyLesson } from '../../course/verify';
import type { SavedFiles } from '../saving/saved-files.svelte';
import { sourceOf } from './drafts.svelte';

async function withTools<T>(use: (tools: Tools) => Promise<T>, signal?: AbortSignal): Promise<T> {
  const runner = createRunner();
  signal?.addEventListener('abort', () => runner.close());
  try {
    return await use({
      compile,
      run: (program, setting) =>
        signal?.aborted ? Promise.reject(new CheckStopped()) : runner.run(program, setting),
    });
  } finally {
    runner.close();
  }
}

/** What `dory verify` would say of this lesson. */
export async function faultsOf(
  folder: string,
  files: Files,
  signal: AbortSignal,
): Promise<string[]> {
  try {
    const source = readLessonSource(folder, files);
    return await withTools((tools) => verifyLesson(source, tools), signal);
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
