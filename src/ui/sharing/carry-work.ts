import { download } from '../../browser/download';
import { ownerOfReceived, receivedCourseIds, storeOf } from '../../browser/work-store';
import type { WorkStore } from '../../browser/work-store';
import { MAZE_FILE, PREDICTION_FILE } from '../../course/lesson';
import type { Files } from '../../course/lesson-source';
import { unpackParcel } from '../../course/parcel';
import {
  zipWork,
  type CourseWork,
  type OpenedWork,
  type ReceivedWork,
} from '../../course/work-archive';
import { inFile, InputError } from '../../maze/input-error';
import { readMaze } from '../../maze/maze-text';
import { plural } from '../../program/problem';
import { LANGUAGES } from '../../languages';
import { OWN_MAZES } from '../pages';
import { sameFiles, SavedFiles } from '../saving/saved-files.svelte';
import { siteCourse } from '../site-course';
import { receive, receivedCourses } from './received';

const MAIN_FILES = [...LANGUAGES.map(({ mainFile }) => mainFile), MAZE_FILE, PREDICTION_FILE];

async function workIn(store: WorkStore, course: string): Promise<CourseWork> {
  const own = (await store.newestOfEach()).filter(
    ({ workspace }) => !workspace.startsWith('shared-code/'),
  );
  const workspaces = Object.fromEntries(own.map(({ workspace, files }) => [workspace, files]));
  return { course, workspaces, progress: await store.progress() };
}

function isEmpty({ workspaces, progress }: CourseWork): boolean {
  return Object.keys(workspaces).length + progress.length === 0;
}

/** All that is stored now, by any tab, in the site's course and in those from links and files. */
export async function downloadWork(): Promise<void> {
  const site = await siteCourse;
  const links = await receivedCourses();
  const received: ReceivedWork[] = [];
  const ids = new Set([...links.map(({ course }) => course.id), ...(await receivedCourseIds())]);
  for (const id of ids) {
    const work = await workIn(storeOf(ownerOfReceived(id)), id);
    const parcels = links.filter(({ course }) => course.id === id).map(({ packed }) => packed);
    if (!isEmpty(work)) received.push({ ...work, parcels: parcels.reverse() });
  }
  await site.refresh();
  // The site's progress includes what an LMS remembers.
  const own = { ...(await workIn(site.store, site.index.id)), progress: site.progress };
  download('my-dory-work.zip', zipWork({ ...own, received }));
}

/** Drawn mazes have no History to be had back from, so both sets are kept. */
function addMazes(saved: SavedFiles, mazes: Files): void {
  for (const [name, text] of Object.entries(mazes)) {
    if (Object.values(saved.files).includes(text)) continue;
    saved.edit(saved.freeName(name.replace(/( \d+)?\.txt$/, ''), '.txt'), text);
  }
}

/** Returns how many programs there were. */
async function putBack({ workspaces, progress }: CourseWork, store: WorkStore): Promise<number> {
  let count = 0;
  for (const [key, files] of Object.entries(workspaces)) {
    const saved = await new SavedFiles(store, key, {}).load();
    if (key === OWN_MAZES) addMazes(saved, files);
    else if (MAIN_FILES.some((name) => name in files)) {
      if (!sameFiles(saved.files, files) || saved.fromOtherTab) saved.replace(files);
      count++;
    }
  }
  // What the browser will not store is held for the visit, and `isSaving` tells of it.
  await store.record(progress).catch(() => {});
  return count;
}

/**
 * Brings in what `downloadWork` gave, and says what happened. Code that it replaces stays in History.
 * Throws InputError, before anything is changed.
 */
export async function bringInWork({ received, ...own }: OpenedWork): Promise<string> {
  const site = await siteCourse;
  const links = received.flatMap(({ parcels }) =>
    parcels.map((packed) => ({ packed, parcel: unpackParcel(packed) })),
  );
  for (const { workspaces } of [own, ...received])
    for (const [name, text] of Object.entries(workspaces[OWN_MAZES] ?? {}))
      inFile(name, () => readMaze(text));

  const places = received.map((work): [CourseWork, WorkStore] => [
    work,
    storeOf(ownerOfReceived(work.course)),
  ]);
  // What was a site's own course where the zip was made may have come here in a link.
  const isLinked = (await receivedCourses()).some(({ course }) => course.id === own.course);
  let leftOut = '';
  if (own.course === site.index.id) places.unshift([own, site.store]);
  else if (isLinked) places.unshift([own, storeOf(ownerOfReceived(own.course))]);
  else if (!isEmpty(own))
    leftOut = `The work in "${own.course}" is from another course. Open that course first, then open the file there.`;
  if (leftOut && places.length === 0) throw new InputError(leftOut);

  let count = 0;
  let isSaved = true;
  for (const [work, store] of places) {
    count += await putBack(work, store);
    isSaved &&= await store.isSaving();
  }
  for (const { packed, parcel } of links) await receive(packed, parcel);
  return [
    `Your progress and ${plural(count, 'program')} are here now. Any code that was here before is in each lesson's History.`,
    links.length > 0 && 'Lessons from links are listed on the course page.',
    !isSaved && "This browser's storage is full or blocked, so keep the zip.",
    leftOut,
  ]
    .filter(Boolean)
    .join(' ');
}
