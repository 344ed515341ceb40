// Between the browser's stores and a hand-in.
import { currentLearner, currentLearnerId, randomId } from '../../browser/learner';
import {
  ownerOfReceived,
  receivedCourseIds,
  storeOf,
  type WorkStore,
} from '../../browser/work-store';
import { MAZE_FILE, PREDICTION_FILE } from '../../course/lesson';
import type { Files } from '../../course/lesson-source';
import { unpackParcel } from '../../course/parcel';
import type { CourseWork, OpenedWork, ReceivedWork, Signature } from '../../course/work-archive';
import type { LoggedEvent, WorkEvent, WorkHistory } from '../../course/work-history';
import { mergeVersions, withMazes, type Merge } from '../../course/work-merge';
import { inFile, InputError } from '../../maze/input-error';
import { readMaze } from '../../maze/maze-text';
import { plural } from '../../program/problem';
import { LANGUAGES } from '../../languages';
import { OWN_MAZES } from '../pages';
import { sameFiles } from '../saving/saved-files.svelte';
import { siteCourse } from '../site-course';
import { receivedCourses, receiveFor } from './received';

const MAIN_FILES = [...LANGUAGES.map(({ mainFile }) => mainFile), MAZE_FILE, PREDICTION_FILE];

/** Code from a help link is someone else's. */
export const isOwnWork = (workspace: string): boolean => !workspace.startsWith('shared-code/');

function handedIn(logged: LoggedEvent): WorkEvent {
  const event: Partial<LoggedEvent> = { ...logged };
  delete event.workspace;
  delete event.before;
  return event as WorkEvent;
}

async function workIn(store: WorkStore, course: string): Promise<CourseWork> {
  const events = await store.events.all();
  const keys = new Set([
    ...(await store.workspaces()),
    ...events.map(({ workspace }) => workspace),
  ]);
  const workspaces: [string, Files][] = [];
  const history: [string, WorkHistory][] = [];
  for (const key of [...keys].filter(isOwnWork).sort()) {
    const versions = await store.versions(key);
    if (versions[0]) workspaces.push([key, versions[0].files]);
    if (key === OWN_MAZES) continue;
    history.push([
      key,
      {
        versions: versions
          .map(({ id, savedAt, files, passed }) => ({
            id,
            savedAt,
            files,
            ...(passed && { passed }),
          }))
          .reverse(),
        events: events.filter(({ workspace }) => workspace === key).map(handedIn),
      },
    ]);
  }
  return {
    course,
    workspaces: Object.fromEntries(workspaces),
    history: Object.fromEntries(history),
    progress: await store.progress(),
  };
}

function isEmpty({ workspaces, progress }: CourseWork): boolean {
  return Object.keys(workspaces).length + progress.length === 0;
}

/** The courses from links and files in which the learner may have work, with their links. */
export async function linkedCourses(): Promise<
  { course: string; store: WorkStore; parcels: string[] }[]
> {
  const links = (await receivedCourses()).reverse();
  const ids = new Set([...links.map(({ course }) => course.id), ...(await receivedCourseIds())]);
  return [...ids].sort().map((id) => ({
    course: id,
    store: storeOf(ownerOfReceived(id)),
    parcels: links.filter(({ course }) => course.id === id).map(({ packed }) => packed),
  }));
}

/** All that is stored now, by any tab, in the site's course and in those from links and files. */
export async function gatherWork(): Promise<OpenedWork & Required<Signature>> {
  const savedAt = Date.now();
  const site = await siteCourse;
  const received: ReceivedWork[] = [];
  for (const { course, store, parcels } of await linkedCourses()) {
    const work = await workIn(store, course);
    if (!isEmpty(work)) received.push({ ...work, parcels });
  }
  await site.refresh();
  // The site's progress includes what an LMS remembers.
  const own = { ...(await workIn(site.store, site.index.id)), progress: site.progress };
  const { handInIds, name } = currentLearner();
  return { ...own, received, learner: { id: handInIds[0], name }, savedAt };
}

/** Returns whether any was new. Rejects if the browser will not store. */
export async function addMazes(store: WorkStore, mazes: Files): Promise<boolean> {
  const [newest] = await store.versions(OWN_MAZES);
  const files = withMazes(newest?.files ?? {}, mazes);
  if (sameFiles(files, newest?.files ?? {})) return false;
  const savedAt = Math.max(Date.now(), (newest?.savedAt ?? 0) + 1);
  const version = { ...newest, id: randomId(), workspace: OWN_MAZES, savedAt, files };
  await store.add([version], version);
  return true;
}

/** What became of each workspace of a hand-in. */
type Outcomes = { workspace: string; outcome: Merge['outcome'] }[];

/** What the browser will not store is held for the visit, and `isSaving` tells of it. */
async function putBack(work: CourseWork, store: WorkStore): Promise<Outcomes> {
  const histories = new Map(Object.entries(work.history ?? {}));
  const outcomes: Outcomes = [];
  for (const [workspace, files] of Object.entries(work.workspaces)) {
    if (workspace === OWN_MAZES) {
      if (await addMazes(store, files).catch(() => true))
        outcomes.push({ workspace, outcome: 'taken' });
    } else if (MAIN_FILES.some((name) => name in files)) {
      const theirs = histories.get(workspace)?.versions ?? [];
      const { versions, outcome } = mergeVersions(
        workspace,
        await store.versions(workspace),
        files,
        theirs,
      );
      const added = versions.map((version) => ({ ...version, workspace }));
      await store.add(added, outcome === 'taken' ? added.at(-1) : undefined).catch(() => {});
      outcomes.push({ workspace, outcome });
    }
  }
  const known = new Set((await store.events.all()).map(({ id }) => id));
  const events = [...histories].flatMap(([workspace, { events }]) =>
    events.filter(({ id }) => !known.has(id)).map((event) => ({ ...event, workspace })),
  );
  await store.events.write(events).catch(() => {});
  await store.record(work.progress).catch(() => {});
  return outcomes;
}

export interface BroughtIn {
  outcomes: Outcomes;
  isSaved: boolean;
  hasLinks: boolean;
  /** The course whose work has no place here. */
  leftOut?: string;
}

const fromAnotherCourse = (course: string): string =>
  `The work in "${course}" is from another course. Open that course first, then open the file there.`;

/**
 * Checks a hand-in, and throws InputError if it cannot be brought in. The function that it gives
 * merges it into a learner's work.
 */
export async function prepareWork(
  work: OpenedWork,
): Promise<(learner?: string) => Promise<BroughtIn>> {
  const site = await siteCourse;
  const { received } = work;
  const links = received.flatMap(({ parcels }) => parcels);
  for (const packed of links) unpackParcel(packed);
  for (const { workspaces } of [work, ...received])
    for (const [name, text] of Object.entries(workspaces[OWN_MAZES] ?? {}))
      inFile(name, () => readMaze(text));

  const places = received.map((each): [CourseWork, string] => [each, ownerOfReceived(each.course)]);
  // What was a site's own course where the zip was made may have come here in a link.
  const isLinked = (await receivedCourses()).some(({ course }) => course.id === work.course);
  let leftOut: string | undefined;
  if (work.course === site.index.id) places.unshift([work, site.owner]);
  else if (isLinked) places.unshift([work, ownerOfReceived(work.course)]);
  else if (!isEmpty(work)) leftOut = work.course;
  if (leftOut !== undefined && places.length === 0)
    throw new InputError(fromAnotherCourse(leftOut));

  return async (learner = currentLearnerId()) => {
    const result: BroughtIn = { outcomes: [], isSaved: true, hasLinks: links.length > 0, leftOut };
    for (const [each, owner] of places) {
      const store = storeOf(owner, learner);
      result.outcomes.push(...(await putBack(each, store)));
      if (!(await store.isSaving())) result.isSaved = false;
    }
    for (const packed of links)
      await receiveFor(learner, packed).catch(() => (result.isSaved = false));
    return result;
  };
}

export function describeBroughtIn({ outcomes, isSaved, hasLinks, leftOut }: BroughtIn): string {
  const programs = outcomes.filter(({ workspace }) => workspace !== OWN_MAZES);
  const [taken, older, undated] = (['taken', 'older', 'undated'] as const).map(
    (wanted) => programs.filter(({ outcome }) => outcome === wanted).length,
  );
  return [
    taken &&
      `Your progress and ${plural(taken, 'program')} are here now. Any code that was here before is in each lesson's History.`,
    older &&
      `For ${plural(older, 'program')}, the code that was here is newer, so it stays. The file's code is in that lesson's History.`,
    undated &&
      `For ${plural(undated, 'program')}, different code was here, and the file does not say when it was saved. So your code stays, and the file's code is at the end of that lesson's History.`,
    !taken && !older && !undated && 'All of the work in this file is here.',
    hasLinks && 'Lessons from links are listed on the course page.',
    !isSaved && "This browser's storage is full or blocked, so keep the zip.",
    leftOut !== undefined && fromAnotherCourse(leftOut),
  ]
    .filter(Boolean)
    .join(' ');
}
