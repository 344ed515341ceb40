import { hold, keep, packedOf } from '../../browser/inbox';
import { NO_STORE } from '../../browser/work-store';
import { indexOfCourse, type Lesson, type PublishedCourse } from '../../course/lesson';
import { MAX_PARCEL_BYTES, unpackParcel, type Parcel, type SharedWork } from '../../course/parcel';
import { InputError } from '../../maze/input-error';
import { OpenCourse } from '../open-course.svelte';
import { benchPage, coursePage, type Page } from '../pages';
import { fromFile, lessonActivity, playgroundActivity, type Activity } from '../workbench/activity';
import { Workspace } from '../workbench/workspace.svelte';

const opened = new Map<string, OpenCourse>();

/** One lesson opens at once, and more than one open at their map. */
export function firstPathOf(parcel: Parcel): string {
  const [only, ...others] = parcel.kind === 'course' ? parcel.course.lessons : [];
  return only && others.length === 0 ? `/lesson/${encodeURIComponent(only.id)}` : '';
}

function titleOf(parcel: Parcel): string {
  if (parcel.kind === 'maze') return parcel.maze.name;
  if (parcel.kind === 'work') return `Shared code: ${parcel.work.title}`;
  const { lessons, title } = parcel.course;
  return lessons.length === 1 ? lessons[0]!.title : title;
}

async function receive(packed: string, parcel: Parcel): Promise<string> {
  const path = firstPathOf(parcel);
  return `#/received/${await keep(packed, titleOf(parcel), path)}${path}`;
}

/** Takes in a .dory file, and gives the address at which it opens. */
export async function receiveFile(file: File): Promise<string> {
  if (file.size > MAX_PARCEL_BYTES) throw new InputError('A .dory file can be at most 20 MB.');
  const { decodeText } = await import('../../maze/text-file');
  const packed = decodeText(new Uint8Array(await file.arrayBuffer())).trim();
  return receive(packed, unpackParcel(packed));
}

function openShared(course: PublishedCourse, base: string): OpenCourse {
  const lessonOf = async (id: string): ReturnType<OpenCourse['loadLesson']> =>
    course.lessons.find((lesson) => lesson.id === id)!;
  if (!opened.has(base)) opened.set(base, new OpenCourse(indexOfCourse(course), base, lessonOf));
  return opened.get(base)!;
}

/** Someone else's code gets a workspace of its own, and its verdicts are nobody's progress. */
async function workActivity(site: OpenCourse, work: SharedWork, key: string): Promise<Activity> {
  const known = site.index.lessons.find(
    ({ id, title }) => id === work.lesson && title === work.title,
  );
  const lesson = known && (await site.loadLesson(known.id));
  const activity =
    lesson?.task.kind === 'program' ? lessonActivity(lesson) : playgroundActivity(site.index);
  return {
    ...activity,
    key: `shared-code/${key}`,
    title: `Shared code: ${work.title}`,
    isShared: true,
    abilities: work.abilities,
    starter: work.files,
    seed: work.seed,
    mazes: [fromFile(work.maze), ...activity.mazes.filter(({ name }) => name !== work.maze.name)],
  };
}

/** A teacher's look at a lesson always starts from its starter, and keeps nothing. */
function previewPage(site: OpenCourse, lesson: Lesson): Page {
  const text = `*A preview.* [Back to the studio](#/studio)\n\n${lesson.text}`;
  const activity = { ...lessonActivity(lesson), key: 'preview', text, isShared: true };
  return {
    course: site,
    kind: 'bench',
    workspace: new Workspace(NO_STORE, activity),
    ownMazes: null,
  };
}

/** `how` is "open" where the address holds the parcel. Otherwise it holds the parcel's key. */
export async function receivedPage(
  site: OpenCourse,
  how: string,
  what: string,
  path: string,
): Promise<Page> {
  const base = `#/${how}/${what}`;
  const seen = opened.get(base);
  if (seen) return coursePage(seen, path);
  const packed = how === 'open' ? what : await packedOf(what);
  if (packed === undefined) {
    if (how === 'preview')
      throw new InputError('A preview does not outlast a reload. Start it again from the studio.');
    throw new InputError(
      'This address works only in the browser that opened its file. Open the .dory file from the course page.',
    );
  }
  const parcel = unpackParcel(packed);
  switch (parcel.kind) {
    case 'course':
      if (how === 'preview') return previewPage(site, parcel.course.lessons[0]!);
      if (how === 'open') await receive(packed, parcel);
      return coursePage(openShared(parcel.course, base), path);
    case 'work':
      return benchPage(site, await workActivity(site, parcel.work, hold(packed)));
    case 'maze': {
      const activity = playgroundActivity(site.index);
      const others = activity.mazes.filter(({ name }) => name !== parcel.maze.name);
      return benchPage(site, { ...activity, mazes: [fromFile(parcel.maze), ...others] });
    }
  }
}
