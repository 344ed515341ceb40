import { download } from '../../browser/download';
import { MAX_ARCHIVE_BYTES } from '../../course/archive';
import { MAZE_FILE } from '../../course/lesson';
import { unzipWork, zipWork } from '../../course/work-archive';
import { InputError } from '../../maze/input-error';
import { plural } from '../../program/problem';
import { MAIN_FILE } from '../../program/program';
import type { OpenCourse } from '../open-course.svelte';
import { OWN_MAZES } from '../pages';
import { sameFiles, SavedFiles } from '../saving/saved-files.svelte';

export async function downloadWork({ store, index, progress }: OpenCourse): Promise<void> {
  const own = (await store.newestOfEach()).filter(
    ({ workspace }) => !workspace.startsWith('shared-code/'),
  );
  const workspaces = Object.fromEntries(own.map(({ workspace, files }) => [workspace, files]));
  download('my-dory-work.zip', zipWork({ course: index.id, workspaces, progress }));
}

/** Brings in what `downloadWork` gave, and says what happened. Code that it replaces stays in History. */
export async function uploadWork(course: OpenCourse, file: File): Promise<string> {
  if (file.size > MAX_ARCHIVE_BYTES) throw new InputError('A zip can be at most 50 MB.');
  const work = await unzipWork(new Uint8Array(await file.arrayBuffer()));
  if (work.course !== course.index.id) {
    throw new InputError(
      'This work is from another course. Open that course first, then open the file there.',
    );
  }
  let count = 0;
  for (const [key, files] of Object.entries(work.workspaces)) {
    if (key !== OWN_MAZES && !(MAIN_FILE in files || MAZE_FILE in files)) continue;
    const saved = await new SavedFiles(course.store, key, {}).load();
    if (key === OWN_MAZES) {
      // These have no History to be had back from, so both sets are kept.
      for (const [name, text] of Object.entries(files)) {
        if (Object.values(saved.files).includes(text)) continue;
        saved.edit(saved.freeName(name.replace(/( \d+)?\.txt$/, ''), '.txt'), text);
      }
      continue;
    }
    if (!sameFiles(saved.files, files)) saved.replace(files);
    count++;
  }
  await course.record(work.progress);
  return `Your progress and ${plural(count, 'program')} are here now. Any code that was here before is in each lesson's History.`;
}
